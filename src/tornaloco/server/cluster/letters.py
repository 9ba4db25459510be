"""What nodes say to each other: the calls of `RoomHandle` one way, and those of `Connection` the other."""

from msgspec import Struct

from tornaloco.rooms.base.effects import ConnectionId
from tornaloco.rooms.errands import Errand


class Letter(Struct, array_like=True, tag=True):
    connection_id: ConnectionId
    """As numbered by the node that holds the connection."""


class Join(Letter):
    code: str


class Receive(Letter):
    text: bytes
    span_ms: float | None


class RunErrand(Letter):
    errand: Errand


class Measure(Letter):
    round_trip_ms: float


class Leave(Letter):
    pass


class Send(Letter):
    text: bytes


class Reveal(Letter):
    text: bytes
    elapsed_ms: int


class Close(Letter):
    text: bytes


class StoodStill(Struct, array_like=True, tag=True):
    """The sender did, and so all its connections."""

    lost_ms: float


OnConnection = Receive | RunErrand | Measure | Leave
ToRoom = Join | OnConnection | StoodStill
ToPage = Send | Reveal | Close


class Parcel(Struct, array_like=True):
    sender: str
    letters: list[ToRoom | ToPage]
