"""What the service may ask of a room on a player's behalf, wherever the room runs."""

from collections.abc import Collection

from msgspec import Struct

from tornaloco.rooms.state.room_state import RoomState


class Erase(Struct, frozen=True, tag=True):
    keys: list[str]
    """The fingerprints of one player's."""
    ghost: bool
    """Whether the room's ghost is theirs."""


class Reopen(Struct, frozen=True, tag=True):
    """Give a solo room to the holder of a new token."""

    token: str
    """Its fingerprint."""
    player: str


Errand = Erase | Reopen


def is_all_theirs(state: RoomState, keys: Collection[str]) -> bool:
    """Whether they are in the room, and no other person or table screen is."""
    players = state.players()
    if not state.mode.has_lobby:
        return not players.isdisjoint(keys)
    strangers = any(seat.holder is not None and not seat.player for seat in state.seating.every_seat())
    strangers |= any(device.table for device in state.devices.by_id.values())
    return bool(players) and players.issubset(keys) and not strangers
