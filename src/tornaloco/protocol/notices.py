"""What the server sends over a connection. docs/protocol.md describes each message."""

from typing import Literal

from msgspec import Struct

from tornaloco.protocol.inputs import EmoteName
from tornaloco.protocol.reasons import ByeReason, RefusalReason
from tornaloco.protocol.views import (
    ClubSign,
    CrowdView,
    DeviceView,
    GameView,
    GhostView,
    ModeName,
    OptionsView,
    Paused,
    Phase,
    SeatView,
)
from tornaloco.rules.cards.spices import Spice


class Welcome(Struct, tag="welcome"):
    """A page of any release reads `release` from this, to learn that it must reload."""

    device: int
    token: str
    ack: int
    release: str


class RoomView(Struct, tag="room"):
    """All that this device may know. It replaces the last one. In a crowd it has only its own seats."""

    code: str
    mode: ModeName
    phase: Phase
    paused: Paused | None
    host: int
    owner: int
    """It is the host whenever it is present. Any other host is standing in."""
    heir: int | None
    """A device without a seat, which has been offered hosting."""
    knocking: bool
    """A table screen is waiting to be let into the locked room."""
    options: OptionsView
    devices: list[DeviceView]
    seats: list[SeatView]
    delays_ms: list[int]
    """By team, as a round would use them."""
    ate_spicy: int | None
    acks: dict[int, int]
    game: GameView | None
    crowd: CrowdView | None
    club: ClubSign | None


class Countdown(Struct, tag="countdown"):
    round: int
    in_ms: int
    room_ms: float
    """The same moment, on the room's clock."""


class Time(Struct, tag="time"):
    asked_ms: float
    room_ms: float


class Reveal(Struct, tag="reveal"):
    round: int
    card: str
    spice: Spice | None
    angle: int
    clockwise: bool
    elapsed_ms: int
    missed_ms: int
    """The part of that time which does not count, if the page sees the card only now."""
    ghost: GhostView | None


class Closes(Struct, tag="closes"):
    round: int
    ms: int


class Rows(Struct, tag="rows"):
    round: int
    layouts: list[str]
    slaps: list[int | None]
    acks: dict[int, int]


class Finished(Struct, tag="finished"):
    """How many of a crowd have slapped."""

    round: int
    finished: int
    racing: int


class Emoted(Struct, tag="emote"):
    seat: int
    emote: EmoteName


class Refused(Struct, tag="refused"):
    n: int | None
    reason: RefusalReason
    detail: str


class StorageTrouble(Struct, tag="storage"):
    trouble: Literal["full", "away"] | None


class Beat(Struct, tag="beat"):
    pass


class Bye(Struct, tag="bye"):
    """The connection closes after it."""

    reason: ByeReason


InRound = Countdown | Time | Reveal | Closes | Rows | Finished
Notice = Welcome | RoomView | InRound | Emoted | Refused | StorageTrouble | Beat | Bye
