"""What a room asks of the world. Effects are carried out in order, so nothing after a Save is sent before it
is stored."""

from collections.abc import Callable

from msgspec import Struct

from tornaloco.protocol.notices import Notice
from tornaloco.rooms.base.finished import FinishedGame

ConnectionId = int
"""One socket, by any number that whoever runs the room likes."""


class Send(Struct):
    lines: list[ConnectionId]
    notice: Notice


class Save(Struct):
    """Store `Room.snapshot()`, together with any game that has just ended."""

    finished: list[FinishedGame]


Effect = Send | Save


class Outbox:
    """Collects what one input or timer leads to."""

    __slots__ = ("finished", "must_save", "must_show", "on_slap", "sends")

    def __init__(self, on_slap: Callable[[bool], None] | None = None) -> None:
        self.on_slap = on_slap
        """For metrics: told of each person's slap, and whether its time was clamped."""
        self.sends: list[Send] = []
        self.finished: list[FinishedGame] = []
        self.must_save = False
        self.must_show = False

    def send(self, lines: list[ConnectionId], notice: Notice) -> None:
        if lines:
            self.sends.append(Send(lines, notice))

    def announce(self) -> None:
        """Store the room, then show it to everyone."""
        self.must_save = self.must_show = True
