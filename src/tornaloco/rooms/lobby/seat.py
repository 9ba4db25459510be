"""A seat, and the side that it is dealt into."""

from msgspec import Struct

from tornaloco.bots.levels import Level


class Seat(Struct):
    id: int
    name: str
    avatar: int
    team: int
    device: int | None = None
    bot: Level | None = None
    player: str | None = None
    """The fingerprint of a history key."""
    wins: int = 0
    stand_in: bool = False
    """Whether its bot took over from a person."""


class Side(Struct, frozen=True):
    """A team as it was dealt in. It plays on if its seats leave."""

    team: int
    seats: list[int]
    names: list[str]
    players: list[str | None] = []
    """Whose history each name belongs to, so that one who leaves can still erase it."""
