"""A game between rounds: where every Tornado card is, and how every side's cards lie."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from operator import attrgetter
from random import Random

from tornaloco.rules.cards.layout import OPENING, Layout
from tornaloco.rules.cards.spices import Spice
from tornaloco.rules.cards.tornado import Tornado
from tornaloco.rules.play.box import BoxCard, draw_front, may_repeat, print_card, shuffled_box
from tornaloco.rules.play.race import Race
from tornaloco.rules.play.record import GameRecord, MovedOn, RoundRecord, SideRecord, SlapRecord
from tornaloco.rules.play.scoring import add_points
from tornaloco.rules.play.sides import share_cards
from tornaloco.rules.ruleset import Ruleset


@dataclass(slots=True)
class Game:
    """A room is stored with its game, so these fields' names are a stored format."""

    seed: int
    rules: Ruleset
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
    moved_on: list[MovedOn] = field(default_factory=list)
    last_back: Spice | None = None
    """The symbol that shows under the last card. A deck on the bare table has none."""
    unplayed: list[BoxCard] = field(default_factory=list)
    """What was left of the deck when the host finished the game."""

    @staticmethod
    def deal(seed: int, sides: int, rules: Ruleset) -> Game:
        cards = rules.deck_length(sides)
        box = shuffled_box(seed, rules, cards)
        spare = [] if may_repeat(rules, cards) else box[cards:]
        return Game.with_deck(seed, sides, rules.with_deck(cards, sides), box[:cards], spare)

    @staticmethod
    def with_deck(
        seed: int,
        sides: int,
        rules: Ruleset,
        deck: list[BoxCard],
        spare: list[BoxCard],
        last_back: Spice | None = None,
    ) -> Game:
        layouts = [OPENING.text] * sides
        return Game(seed, rules, deck, spare, layouts, [[] for _ in layouts], last_back=last_back)

    @property
    def cards(self) -> int:
        return len(self.rounds) + len(self.deck) + len(self.unplayed)

    @property
    def scores(self) -> list[int]:
        return self.rounds[-1].scores if self.rounds else [0] * len(self.layouts)

    @property
    def spice(self) -> Spice | None:
        """The symbol that shows once the top card is turned: the back of the card under it."""
        back = self.deck[1].back if len(self.deck) > 1 else self.last_back
        return back if back in self.rules.spices else None

    def turn(self, holders: list[list[int]], delays_ms: list[int], limit_ms: int) -> Race:
        layouts = [Layout.parse(text) for text in self.layouts]
        return Race(self.rules, self.deck[0], self.spice, layouts, holders, delays_ms, limit_ms)

    def settle(self, race: Race, slaps: list[SlapRecord] | None = None) -> RoundRecord:
        """Check the hands and award the card. A replay brings its own order of `slaps`, for the ties."""
        for row in race.rows:
            row.cut_off(race.closes_ms)
        if slaps is None:
            slaps = self._fastest_first([row.slap for row in race.rows if row.slap])
        card, correct = self.deck.pop(0), [slap for slap in slaps if race.is_right(slap.side)]
        winner = correct[0].side if correct else None
        if self.rules.takes_cards_back:
            self._take_cards_back(slaps, winner)
        (self.returned if winner is None else self.won[winner]).append(card)
        self.layouts = [row.layout.text for row in race.rows]
        if race.moved_on_ms is not None:
            self.moved_on.append(MovedOn(len(self.rounds) + 1, race.moved_on_ms))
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
            scores=self._scores_after(correct),
        )
        self.rounds.append(record)
        return record

    def void(self) -> None:
        """Swap the card in play for another from the box, which takes over its back."""
        seen = self.deck[0]
        if not self.spare:
            self.spare, self.voided = self.voided, []
            self._luck("reshuffle").shuffle(self.spare)
        if self.spare:
            fresh = self.spare.pop()
            self.voided.append(replace(seen, back=fresh.back))
        else:
            fresh = self._draw_a_repeat()
        self.deck[0] = replace(fresh, back=seen.back)

    def add_side(self) -> None:
        """A crowd's latecomer. Earlier rounds list them too, as having done nothing."""
        self.layouts.append(OPENING.text)
        self.won.append([])
        self.rounds = [
            replace(
                it,
                delays_ms=[*it.delays_ms, 0],
                holders=[*it.holders, share_cards(1)],
                scores=[*it.scores, 0],
            )
            for it in self.rounds
        ]

    def end_early(self, sides: int) -> None:
        """Only the first `sides` stay: any others came too late to play."""
        self.last_back, self.unplayed, self.deck = self.deck[0].back, self.deck, []
        del self.layouts[sides:], self.won[sides:]
        self.rounds = [
            replace(it, delays_ms=it.delays_ms[:sides], holders=it.holders[:sides], scores=it.scores[:sides])
            for it in self.rounds
        ]

    def first_turner(self, players: int) -> int:
        return self._luck("turner").randrange(players)

    def record(self, sides: list[SideRecord]) -> GameRecord:
        early = bool(self.unplayed)
        return GameRecord(
            self.seed, self.rules, self.cards, sides, self.rounds, self.moved_on, early, self.last_back
        )

    def _take_cards_back(self, slaps: list[SlapRecord], winner: int | None) -> None:
        """Every hand under the winner's was wrong."""
        for slap in slaps:
            if slap.side == winner:
                return
            if self.won[slap.side]:
                self.returned.append(self.won[slap.side].pop())

    def _scores_after(self, correct: list[SlapRecord]) -> list[int]:
        if self.rules.scoring == "points":
            return add_points(self.scores, correct)
        return [len(cards) for cards in self.won]

    def _draw_a_repeat(self) -> BoxCard:
        """Where the rules allow too few cards to leave one spare. It is unlike those next to it."""
        beside = [card.front for card in self.deck[:2]] + [played.card for played in self.rounds[-1:]]
        rng = self._luck(f"after {beside[0]}")
        return print_card(draw_front(self.rules, rng, unlike=list(map(Tornado.parse, beside))), None, rng)

    def _fastest_first(self, slaps: list[SlapRecord]) -> list[SlapRecord]:
        if len({slap.ms for slap in slaps}) < len(slaps):
            self._luck("tie").shuffle(slaps)
        return sorted(slaps, key=attrgetter("ms"))

    def _luck(self, purpose: str) -> Random:
        return Random(f"{self.seed} {len(self.rounds)} {purpose}")
