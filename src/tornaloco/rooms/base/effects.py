"""What a room asks of the world. Effects are carried out in order, so nothing after a Save is sent before it
is stored."""

from collections.abc import Callable

from msgspec import Struct

from tornaloco.protocol.notices import Notice
from tornaloco.rooms.base.finished import FinishedGame

ConnectionId = int
"""One page's connection, by any number that whoever runs the room likes."""


class Send(Struct):
    connections: list[ConnectionId]
    notice: Notice


class Save(Struct):
    """Store `Room.snapshot()`, together with any game that has just ended."""

    finished: list[FinishedGame]


Effect = Send | Save


class Outbox:
    """Collects what one input or timer leads to."""

    __slots__ = ("_finished", "_must_save", "_must_show", "_sends", "on_slap")

    def __init__(self, on_slap: Callable[[bool], None] | None = None) -> None:
        self.on_slap = on_slap
        """For metrics: told of each person's slap, and whether its time was clamped."""
        self._sends: list[Send] = []
        self._finished: list[FinishedGame] = []
        self._must_save = False
        self._must_show = False

    def send(self, connections: list[ConnectionId], notice: Notice) -> None:
        if connections:
            self._sends.append(Send(connections, notice))

    def show(self) -> None:
        """Send a fresh view to everyone who needs one."""
        self._must_show = True

    def announce(self) -> None:
        """Store the room, then show it."""
        self._must_save = self._must_show = True

    def finish(self, game: FinishedGame) -> None:
        self._finished.append(game)
        self.announce()

    def empty(self, views: Callable[[int | None], list[Send]], asker: int | None) -> list[Effect]:
        effects: list[Effect] = []
        if self._must_save:
            effects.append(Save(self._finished))
            self._must_save, self._finished = False, []
        if self._must_show:
            self._must_show = False
            effects += views(asker)
        if self._sends:
            effects += self._sends
            self._sends.clear()
        return effects
