"""One side's cards during a race."""

from bisect import insort
from operator import attrgetter
from typing import NamedTuple

from tornaloco.rules.cards.layout import Layout
from tornaloco.rules.cards.moves import Move
from tornaloco.rules.play.record import MoveRecord, SlapRecord


class TimedMove(NamedTuple):
    ms: int
    player: int
    move: Move


class Row:
    """Moves count in the order they were made, which for teammates may not be the order of arrival."""

    __slots__ = ("layout", "moves", "opening", "side", "slap")

    def __init__(self, side: int, opening: Layout) -> None:
        self.side = side
        self.opening = opening
        self.layout = opening
        self.moves: list[TimedMove] = []
        self.slap: SlapRecord | None = None

    def frozen_at(self, ms: int) -> bool:
        return self.slap is not None and ms >= self.slap.ms

    def move(self, player: int, ms: int, move: Move) -> None:
        if self.moves and ms < self.moves[-1].ms:
            insort(self.moves, TimedMove(ms, player, move), key=attrgetter("ms"))
            self._lay_out_again()
        else:
            self.moves.append(TimedMove(ms, player, move))
            self.layout = self.layout.apply(move)

    def freeze(self, player: int, ms: int) -> None:
        self.slap = SlapRecord(self.side, player, ms)
        self.cut_off(ms)

    def cut_off(self, ms: int) -> None:
        """Take back whatever was timed after this moment."""
        if self.slap and self.slap.ms > ms:
            self.slap = None
        if self.moves and self.moves[-1].ms > ms:
            self.moves = [made for made in self.moves if made.ms <= ms]
            self._lay_out_again()

    def records(self) -> list[MoveRecord]:
        layout, records = self.opening, []
        for ms, player, move in self.moves:
            layout = layout.apply(move)
            records.append(MoveRecord(self.side, player, ms, layout.text, move.kind, move.card))
        return records

    def _lay_out_again(self) -> None:
        self.layout = self.opening
        for made in self.moves:
            self.layout = self.layout.apply(made.move)
