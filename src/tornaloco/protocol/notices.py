"""What the server sends, apart from the room's view. docs/protocol.md describes each message."""

from typing import Literal

from msgspec import Struct

from tornaloco.protocol.inputs import EmoteName
from tornaloco.rooms.modes.solo import Ghost
from tornaloco.rules.cards.spices import Spice

ByeReason = Literal[
    "no_room",
    "locked",
    "room_full",
    "removed",
    "replaced",
    "too_big",
    "flooding",
    "busy",
    "too_many_guesses",
    "restarting",
    "room_fault",
]


class Notice(Struct):
    pass


class Welcome(Notice, tag="welcome"):
    device: int
    token: str
    ack: int
    release: str


class Countdown(Notice, tag="countdown"):
    round: int
    in_ms: int


class Reveal(Notice, tag="reveal"):
    round: int
    card: str
    spice: Spice | None
    angle: int
    clockwise: bool
    elapsed_ms: int
    ghost: Ghost | None


class Rows(Notice, tag="rows"):
    round: int
    layouts: list[str]
    slaps: list[int | None]
    acks: dict[int, int]


class Emoted(Notice, tag="emote"):
    seat: int
    emote: EmoteName


class Refused(Notice, tag="refused"):
    n: int | None
    reason: str
    detail: str


class StorageTrouble(Notice, tag="storage"):
    trouble: Literal["full", "away"] | None


class Beat(Notice, tag="beat"):
    pass


class Bye(Notice, tag="bye"):
    """The socket closes after it."""

    reason: ByeReason
