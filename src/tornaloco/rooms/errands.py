"""What the service may ask of a room on a player's behalf, wherever the room runs."""

from collections.abc import Collection

from msgspec import Struct

from tornaloco.rooms.lobby.seating import Seating


class Erase(Struct, frozen=True, tag=True):
    keys: list[str]
    """The fingerprints of one player's."""
    ghost: bool
    """Whether the room's ghost is theirs."""


class Reopen(Struct, frozen=True, tag=True):
    """Give a solo room to the holder of a new token."""

    token: str
    """Its fingerprint."""


Errand = Erase | Reopen


def is_all_theirs(seating: Seating, keys: Collection[str]) -> bool:
    """Whether they are in the room, and no other person is."""
    strangers = any(seat.holder is not None and not seat.player for seat in seating.every_seat())
    players = seating.players()
    return bool(players) and players.issubset(keys) and not strangers
