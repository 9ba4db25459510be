"""The browsers that a room knows. A device is known by its secret token and by nothing else."""

from collections.abc import Iterable
from random import Random

from msgspec import Struct

from tornaloco.protocol.inputs import Hello, Input, Leave
from tornaloco.rooms.base.tokens import fingerprint, new_secret


class Device(Struct):
    id: int
    token: str
    """Its fingerprint, never the token itself."""
    table: bool = False
    ack: int = 0
    """The number of its last input."""
    removed: bool = False
    """It was away when the host removed it, and is told so when it returns."""
    leaving: bool = False
    """The last thing that it did was to give up a seat."""
    player: str | None = None
    """In a club's room: the fingerprint of a key of the member whose it is."""

    def belong_to(self, player: str) -> None:
        self.player = player

    def note(self, command: Input) -> None:
        self.leaving = isinstance(command, Leave)

    def greet(self, hello: Hello) -> None:
        self.table = hello.table
        # After a restart the page may be ahead: moves are acknowledged without being stored.
        self.ack = max(self.ack, hello.next - 1)

    def mark_removed(self) -> None:
        self.removed = True

    def acknowledge(self, number: int | None) -> bool:
        """False unless this input is the next."""
        if number != self.ack + 1:
            return False
        self.ack += 1
        return True


class Devices(Struct):
    by_id: dict[int, Device] = {}
    last: int = 0
    owner: int = 1
    """The device that hosts whenever it is present."""
    heir: int | None = None
    """It has been offered hosting. A screen without a seat may have no mouse, so it has to accept."""

    def enrol(self, rng: Random) -> tuple[Device, str]:
        """A new device, and its token."""
        token = new_secret(rng)
        self.last += 1
        device = self.by_id[self.last] = Device(self.last, fingerprint(token))
        return device, token

    def rekey(self, device: int, token: str, table: bool = False) -> Device:
        """By its fingerprint. The device's old token stops working."""
        self.by_id[device] = Device(device, token, table, self.by_id[device].ack)
        return self.by_id[device]

    def overseers(self, among: Iterable[int]) -> set[int]:
        """Those that follow a whole crowd."""
        return {device for device in among if device == self.owner or self.by_id[device].table}

    def holder_of(self, token: str) -> Device | None:
        shown = fingerprint(token)
        return next((device for device in self.by_id.values() if device.token == shown), None)

    def hand_over(self, device: int) -> None:
        self.owner, self.heir = device, None

    def offer_hosting(self, device: int) -> None:
        self.heir = device

    def forget(self, device: int) -> None:
        del self.by_id[device]
