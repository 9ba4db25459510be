"""One round, from the reveal to the close. Times are milliseconds since the reveal."""

from typing import Literal

from tornaloco.rules.cards.layout import Layout
from tornaloco.rules.cards.moves import Move
from tornaloco.rules.cards.spices import Spice, landing_ms
from tornaloco.rules.cards.tornado import Tornado
from tornaloco.rules.play.box import BoxCard
from tornaloco.rules.play.record import PassRecord
from tornaloco.rules.play.row import Row
from tornaloco.rules.ruleset import Ruleset

LAST_CALL_MS = 2000
"""How long the others may go on after the first correct slap."""

Foul = Literal["not_your_card", "held_back", "frozen", "too_late", "too_many_moves"]


class Race:
    def __init__(
        self,
        rules: Ruleset,
        card: BoxCard,
        spice: Spice | None,
        layouts: list[Layout],
        holders: list[list[int]],
        delays_ms: list[int],
        limit_ms: int,
    ) -> None:
        self.rules = rules
        self.card = card
        self.spice = spice
        self.sequence = Tornado.parse(card.front).sequence(spice)
        self.rows = [Row(side, layout) for side, layout in enumerate(layouts)]
        self.opening_holders = holders
        self.holders = list(holders)
        self.passes: list[PassRecord] = []
        self.delays_ms = delays_ms
        self.limit_ms = limit_ms
        self.closes_ms = limit_ms
        """The last moment that counts, unless every side that is present slaps before it."""
        self.moved_on_ms: int | None = None
        self._landing_ms = landing_ms(spice)
        self._max_moves = rules.contest.max_moves
        self._free_ms: dict[tuple[int, int], int] = {}

    def move(self, side: int, player: int, ms: int, move: Move) -> Foul | None:
        row, ms = self.rows[side], self.takes_effect(side, player, ms)
        if foul := self._foul(row, ms):
            return foul
        if self.holders[side][move.card - 1] != player:
            return "not_your_card"
        if len(row.moves) >= self._max_moves:
            return "too_many_moves"
        row.move(player, ms, move)
        self._free_ms[side, player] = ms + self._landing_ms
        if row.slap:
            self._find_the_close()
        return None

    def slap(self, side: int, player: int, ms: int) -> Foul | None:
        row, ms = self.rows[side], self.takes_effect(side, player, ms)
        if foul := self._foul(row, ms):
            return foul
        row.freeze(player, ms)
        self._free_ms[side, player] = ms
        self._find_the_close()
        return None

    def move_on(self, ms: int) -> None:
        """The host closes a round that was waiting for everyone."""
        if ms < self.closes_ms:
            self.moved_on_ms = self.closes_ms = ms

    def takes_effect(self, side: int, player: int, ms: int) -> int:
        """A player's time never runs backwards, and under the Hand waits for their last card to land."""
        return max(ms, self._free_ms.get((side, player), 0))

    def pass_cards(self, side: int, holders: list[int]) -> None:
        for card, (before, after) in enumerate(zip(self.holders[side], holders, strict=True), start=1):
            if before != after and PassRecord(side, after, card) not in self.passes:
                self.passes.append(PassRecord(side, after, card))
        self.holders[side] = holders

    def is_right(self, side: int) -> bool:
        return self.rows[side].layout.tops == self.sequence

    def _foul(self, row: Row, ms: int) -> Foul | None:
        if ms < self.delays_ms[row.side]:
            return "held_back"
        if row.frozen_at(ms):
            return "frozen"
        return "too_late" if ms > self.closes_ms else None

    def _find_the_close(self) -> None:
        if self.rules.waits_for_everyone:
            return
        last_calls = [row.slap.ms + LAST_CALL_MS for row in self.rows if row.slap and self.is_right(row.side)]
        self.closes_ms = min([self.limit_ms, *last_calls])
