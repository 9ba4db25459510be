"""All of a room that outlives the server. Its JSON is a stored format: see FORMAT."""

from typing import Literal

import msgspec
from msgspec import Struct, field

from tornaloco.bots.levels import Level
from tornaloco.rooms.modes.solo import SoloPlan
from tornaloco.rules.play.game import Game
from tornaloco.rules.play.sides import MAX_SIDES

FORMAT = 1
"""A new field with a default needs no new format. Any other change does, and a step in `load` for the old."""

Phase = Literal["lobby", "turning", "countdown", "race", "result", "over"]
IN_GAME = ("turning", "countdown", "race", "result")
IN_ROUND = ("countdown", "race")


class Settings(Struct):
    spicy: bool = False
    teams: bool = False
    limit_s: int = 30
    auto_head_start: bool = False
    relaxed: bool = False
    locked: bool = False


class Device(Struct):
    id: int
    token: str
    """Its fingerprint, never the token itself."""
    table: bool = False
    ack: int = 0
    """The number of its last input."""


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


class Side(Struct):
    """A team as it was dealt in. It plays on if its seats leave."""

    team: int
    seats: list[int]
    names: list[str]
    players: list[str | None] = []
    """Whose history each name belongs to, so that one who leaves can still erase it."""


class RoomState(Struct):
    format: int
    code: str
    settings: Settings
    solo: SoloPlan | None = None
    owner: int = 1
    """The device that hosts whenever it is present."""
    devices: dict[int, Device] = {}
    seats: dict[int, Seat] = {}
    last_device: int = 0
    last_seat: int = 0
    delays_ms: list[int] = field(default_factory=lambda: [0] * MAX_SIDES)
    """By team."""
    ate_spicy: int | None = None
    phase: Phase = "lobby"
    paused_by_host: bool = False
    round: int = 0
    game: Game | None = None
    sides: list[Side] = []
    turner: int = 0
    void: bool = False
    replay: str | None = None

    def seats_of(self, device: int) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.device == device]

    def is_playing(self, seat: int) -> bool:
        return self.phase in IN_GAME and any(seat in side.seats for side in self.sides)


class UnreadableRoom(ValueError):
    pass


class _Stamp(Struct):
    format: int


def dump(state: RoomState) -> bytes:
    return msgspec.json.encode(state)


def load(stored: bytes) -> RoomState:
    try:
        if (stamp := msgspec.json.decode(stored, type=_Stamp).format) > FORMAT:
            raise UnreadableRoom(f"the room was stored by a newer release (format {stamp})")
        return msgspec.json.decode(stored, type=RoomState)
    except msgspec.DecodeError as error:
        raise UnreadableRoom(f"the stored room is damaged: {error}") from None
