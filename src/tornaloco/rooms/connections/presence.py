"""Who is here: which devices are connected, or were a moment ago."""

from dataclasses import dataclass, field

from tornaloco.rooms.base.effects import ConnectionId
from tornaloco.rooms.connections.timing import Quality, quality
from tornaloco.rooms.state import RoomState, Seat


@dataclass(slots=True)
class Link:
    line: ConnectionId | None = None
    """None during the grace after a socket closes."""
    round_trip_ms: float = 0
    gone_at: float | None = None
    emoted_at: dict[int, float] = field(default_factory=dict)


class Presence:
    __slots__ = ("_state", "device_on", "links")

    def __init__(self, state: RoomState) -> None:
        self._state = state
        self.links: dict[int, Link] = {}
        """By device. A device is present exactly while it has one."""
        self.device_on: dict[ConnectionId, int] = {}

    def lines(self, but: int | None = None) -> list[ConnectionId]:
        return [line for line, device in self.device_on.items() if device != but]

    def lines_of(self, device: int) -> list[ConnectionId]:
        link = self.links.get(device)
        return [] if link is None or link.line is None else [link.line]

    def attach(self, device: int, line: ConnectionId) -> None:
        link = self.links.setdefault(device, Link())
        self.detach(device)
        link.line, link.gone_at = line, None
        self.device_on[line] = device

    def detach(self, device: int) -> None:
        for line in self.lines_of(device):
            del self.device_on[line]
            self.links[device].line = None

    def round_trip_ms(self, device: int) -> float:
        link = self.links.get(device)
        return link.round_trip_ms if link else 0

    def quality(self, device: int) -> Quality:
        return quality(self.round_trip_ms(device)) if self.lines_of(device) else "offline"

    def has(self, seat: Seat | None) -> bool:
        return seat is not None and (seat.bot is not None or seat.device in self.links)

    def seated(self) -> set[int]:
        return {seat.device for seat in self._state.seats.values() if seat.device is not None}

    def host(self) -> int:
        """The owner; or, while it is absent, the longest-standing player, table screen or spectator."""
        state = self._state
        if state.owner in self.links or not self.links:
            return state.owner
        seated = self.seated()
        return min(
            self.links, key=lambda device: (device not in seated, not state.devices[device].table, device)
        )

    def is_deserted(self) -> bool:
        """Whether the game has nobody left to play for. Bots that only ever had each other play on."""
        state = self._state
        playing = [state.seats[seat] for side in state.sides for seat in side.seats if seat in state.seats]
        return not any(self.has(seat) for seat in [seat for seat in playing if not seat.bot] or playing)

    def acks(self) -> dict[int, int]:
        devices = self._state.devices
        return {device: devices[device].ack for device in self.device_on.values()}
