"""A game between rounds: where every Tornado card is, and how every side's cards lie."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from operator import attrgetter
from random import Random

from tornaloco.rules.cards.layout import OPENING, Layout
from tornaloco.rules.cards.spices import Spice
from tornaloco.rules.play.box import BoxCard, shuffled_box
from tornaloco.rules.play.hands import check_hands
from tornaloco.rules.play.race import Race
from tornaloco.rules.play.record import FORMAT, GameRecord, RoundRecord, SideRecord, SlapRecord
from tornaloco.rules.play.sides import CARDS_PER_SIDE


@dataclass(slots=True)
class Game:
    seed: int
    spicy: bool
    deck: list[BoxCard]
    """Top first. The card in play stays here until its round is settled."""
    spare: list[BoxCard]
    """In the box, never seen."""
    layouts: list[str]
    won: list[list[BoxCard]]
    returned: list[BoxCard] = field(default_factory=list)
    """Back in the box: won by nobody, or lost by a wrong hand."""
    voided: list[BoxCard] = field(default_factory=list)
    rounds: list[RoundRecord] = field(default_factory=list)

    @staticmethod
    def deal(seed: int, sides: int, spicy: bool) -> Game:
        box, length = shuffled_box(seed, spicy), CARDS_PER_SIDE * sides
        return Game.with_deck(seed, sides, spicy, box[:length], box[length:])

    @staticmethod
    def with_deck(seed: int, sides: int, spicy: bool, deck: list[BoxCard], spare: list[BoxCard]) -> Game:
        return Game(seed, spicy, deck, spare, [OPENING.text] * sides, [[] for _ in range(sides)])

    @property
    def scores(self) -> list[int]:
        return [len(cards) for cards in self.won]

    @property
    def spice(self) -> Spice | None:
        """The symbol that shows once the top card is turned: the back of the card under it."""
        return self.deck[1].back if self.spicy and len(self.deck) > 1 else None

    def turn(self, holders: list[list[int]], delays_ms: list[int], limit_ms: int) -> Race:
        layouts = [Layout.parse(text) for text in self.layouts]
        return Race(self.deck[0], self.spice, layouts, holders, delays_ms, limit_ms)

    def settle(self, race: Race, slaps: list[SlapRecord] | None = None) -> RoundRecord:
        """Check the hands and award the card. A replay brings its own order of `slaps`, for the ties."""
        for row in race.rows:
            row.cut_off(race.closes_ms)
        if slaps is None:
            slaps = self._fastest_first([row.slap for row in race.rows if row.slap])
        card, winner = self.deck.pop(0), None
        for slap, verdict in zip(slaps, check_hands(race.is_right(slap.side) for slap in slaps), strict=True):
            if verdict == "won":
                winner = slap.side
            elif verdict == "wrong" and self.won[slap.side]:
                self.returned.append(self.won[slap.side].pop())
        (self.returned if winner is None else self.won[winner]).append(card)
        self.layouts = [row.layout.text for row in race.rows]
        record = RoundRecord(
            card=card.front,
            back=card.back,
            spice=race.spice,
            angle=card.angle,
            clockwise=card.clockwise,
            limit_ms=race.limit_ms,
            delays_ms=race.delays_ms,
            holders=race.opening_holders,
            passes=race.passes,
            moves=sorted((move for row in race.rows for move in row.records()), key=attrgetter("ms")),
            slaps=slaps,
            winner=winner,
            scores=self.scores,
        )
        self.rounds.append(record)
        return record

    def void(self) -> None:
        """Swap the card in play for another from the box, which takes over its back."""
        if not self.spare:
            self.spare, self.voided = self.voided, []
            self._luck("reshuffle").shuffle(self.spare)
        seen, fresh = self.deck[0], self.spare.pop()
        self.deck[0] = replace(fresh, back=seen.back)
        self.voided.append(replace(seen, back=fresh.back))

    def first_turner(self, players: int) -> int:
        return self._luck("turner").randrange(players)

    def record(self, names: list[list[str]]) -> GameRecord:
        sides = [SideRecord(players) for players in names]
        return GameRecord(
            FORMAT, self.seed, self.spicy, len(self.deck) + len(self.rounds), sides, self.rounds
        )

    def _fastest_first(self, slaps: list[SlapRecord]) -> list[SlapRecord]:
        if len({slap.ms for slap in slaps}) < len(slaps):
            self._luck("tie").shuffle(slaps)
        return sorted(slaps, key=attrgetter("ms"))

    def _luck(self, purpose: str) -> Random:
        return Random(f"{self.seed} {len(self.rounds)} {purpose}")
