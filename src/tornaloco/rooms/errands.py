"""What the service may ask of a room on a player's behalf, wherever the room runs."""

from collections.abc import Collection

from msgspec import Struct

from tornaloco.rooms.lobby.club_room import Brief, Regular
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


class Found(Struct, frozen=True, tag=True):
    """Make this the room of a club that its podium has just become."""

    brief: Brief
    device: int
    player: str


class Admit(Struct, frozen=True, tag=True):
    """Let the holder of a new token into a club's room."""

    brief: Brief
    token: str
    """Its fingerprint."""
    keys: list[str]
    """The fingerprints of all that are theirs."""
    table: bool
    is_a_member: bool
    owns: bool
    regulars: dict[str, Regular]
    is_another_evening: bool
    """Even a game that was left unfinished is cleared away."""


class Tell(Struct, frozen=True, tag=True):
    """The club has changed."""

    brief: Brief
    gone: list[str] = []
    """The keys of a member who is going."""


class Disband(Struct, frozen=True, tag=True):
    club: str


class CallRoll(Struct, frozen=True, tag=True):
    """It changes nothing, and is answered at once with a `Roll`."""


class Roll(Struct, frozen=True):
    keys: list[str] = []
    """Of those who are connected."""
    playing: bool = False


ClubErrand = Found | Admit | Tell
Errand = Erase | Reopen | ClubErrand | Disband | CallRoll


def is_all_theirs(state: RoomState, keys: Collection[str]) -> bool:
    """Whether they are in the room, and no other person or table screen is."""
    players = state.players()
    if not state.mode.has_lobby:
        return not players.isdisjoint(keys)
    strangers = any(seat.holder is not None and not seat.player for seat in state.seating.every_seat())
    strangers |= state.club is not None or any(device.table for device in state.devices.by_id.values())
    return bool(players) and players.issubset(keys) and not strangers
