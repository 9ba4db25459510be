"""What each address has used of its limits. Times are seconds on a clock that never runs backwards."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from tornaloco.server.limits import Limits

MINUTE_S = 60
GUESSING_S = 10 * MINUTE_S
REMEMBERED_CODES = 1024
IPV6_HOUSEHOLD_BITS = 56

Network = IPv4Network | IPv6Network


class Allowance:
    """So many in a period. They can be spent at once, and come back evenly."""

    __slots__ = ("_period_s", "_whole_at", "size")

    def __init__(self, size: int, period_s: float) -> None:
        self.size = size
        self._period_s = period_s
        self._whole_at = 0.0

    def left(self, now: float) -> float:
        return self.size * (1 - max(self._whole_at - now, 0) / self._period_s)

    def has(self, count: int, now: float) -> bool:
        return round(self.left(now), 3) >= min(count, self.size)

    def spend(self, count: int, now: float) -> bool:
        """False, with nothing spent, if too few are left."""
        if not self.has(count, now):
            return False
        self._whole_at = max(self._whole_at, now) + count * self._period_s / self.size
        return True

    def give_back(self, count: int) -> None:
        self._whole_at -= count * self._period_s / self.size


class Visitor:
    def __init__(self, address: str, limits: Limits) -> None:
        self.address = address
        self.seen_at = 0.0
        self.connections = 0
        self.requests = Allowance(limits.requests, MINUTE_S)
        self.new_rooms = Allowance(limits.new_rooms, MINUTE_S)
        self.qr_codes = Allowance(limits.qr_codes, MINUTE_S)
        self.uploads = Allowance(limits.uploads, MINUTE_S)
        self.profile_changes = Allowance(limits.profile_changes, MINUTE_S)
        self.cards = Allowance(limits.card_guesses, GUESSING_S)
        self.warnings: defaultdict[str, Allowance] = defaultdict(lambda: Allowance(1, MINUTE_S))
        """Lines in the log, by reason. A visitor must not be able to fill it."""
        self._guesses = Allowance(limits.guesses, GUESSING_S)
        self._tried: dict[str, None] = {}
        """Oldest first."""

    def may_try(self, code: str, now: float) -> bool:
        """A code that it has tried is no guess, so a prankster cannot shut a school out of its own rooms."""
        return code in self._tried or self._guesses.has(1, now)

    def has_tried(self, code: str, right: bool, now: float) -> None:
        if code in self._tried:
            del self._tried[code]
        elif not right:
            self._guesses.spend(1, now)
        self._tried[code] = None
        if len(self._tried) > REMEMBERED_CODES:
            del self._tried[next(iter(self._tried))]


class Visitors:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._by_address: dict[str, Visitor] = {}

    def at(self, address: str, now: float) -> Visitor:
        visitor = self._by_address.get(address)
        if visitor is None:
            visitor = self._by_address[address] = Visitor(address, self._limits)
        visitor.seen_at = now
        return visitor

    def forget_departed(self, now: float) -> None:
        """Those whose allowances are all whole again."""
        for address, visitor in list(self._by_address.items()):
            if visitor.connections:
                visitor.seen_at = now
            elif now - visitor.seen_at > GUESSING_S:
                del self._by_address[address]


def client_address(peer: str, forwarded_for: Iterable[str], proxies: Iterable[Network]) -> str:
    """Each trusted proxy vouches for the hop before it, and no further. An IPv6 household is one address."""
    hops = [hop.strip() for header in forwarded_for for hop in header.split(",")]
    address = read_address(peer)
    while address and hops and any(address in proxy for proxy in proxies):
        if not (before := read_address(hops.pop())):
            break
        address = before
    return _household(address) if address else peer


def tunnel_address(reported: str) -> str:
    """Whatever is reported, a visitor from the tunnel never spends what is the host's or the LAN's."""
    address = read_address(reported)
    return f"{_household(address) if address else 'someone'} through the tunnel"


def _household(address: IPv4Address | IPv6Address) -> str:
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), IPV6_HOUSEHOLD_BITS), strict=False))
    return str(address)


def read_address(text: str) -> IPv4Address | IPv6Address | None:
    with suppress(ValueError):
        address = ip_address(text)
        return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
    return None
