"""A player's running totals. They stay small, so progress costs the same after ten games or ten thousand."""

from __future__ import annotations

from datetime import UTC, datetime, timedelta
from operator import attrgetter

from msgspec import Struct

from tornaloco.protocol.views import ModeName
from tornaloco.rooms.base.finished import FinishedGame, Outcome
from tornaloco.rules.cards.kinds import Kind
from tornaloco.rules.ruleset import Ruleset

KEPT_WEEKS = 26
KEPT_GAMES = 20
KEPT_CARDS = 50
"""Of each kind."""
KEPT_TRIES = 2
"""Around midnight, two nodes may differ on the date."""


class Played(Struct, frozen=True):
    """A game, as one player's history lists it."""

    game: str | None
    """None once retention has removed its replay."""
    at: float
    mode: ModeName
    drill: Kind | None
    rules: Ruleset
    day: str | None
    ranked: bool
    won: bool
    score: int
    sides: int
    total_ms: int | None


class CardSeen(Struct, frozen=True, array_like=True):
    at: int
    ms: int | None
    correct: bool


class Tally(Struct):
    seen: float = 0
    games: int = 0
    runs: int = 0
    wins: int = 0
    cards: int = 0
    slaps: int = 0
    correct: int = 0
    weeks: dict[str, dict[int, int]] = {}
    """By the week's Monday: how many correct hands took each rounded time."""
    kinds: dict[Kind, list[CardSeen]] = {}
    bests: list[Played] = []
    recent: list[Played] = []
    days: list[str] = []
    """Those whose daily deck was finished, in order."""
    tries: dict[str, str] = {}
    """By day: the room that has the ranked try."""
    move_note: str | None = None
    """The name of the note that holds the move code on offer."""

    @staticmethod
    def of_game(game: FinishedGame, outcome: Outcome, now: float) -> Tally:
        record, solo = game.record, outcome.total_ms is not None
        played = Played(
            game=game.id,
            at=now,
            mode=game.mode,
            drill=game.drill,
            rules=record.rules,
            day=game.day,
            ranked=game.ranked,
            won=outcome.won,
            score=record.rounds[-1].scores[outcome.side],
            sides=len(record.sides),
            total_ms=outcome.total_ms,
        )
        tally = Tally(now, games=1, runs=int(solo), wins=int(outcome.won), recent=[played])
        if solo and (game.ranked or game.mode != "daily"):  # A second go at a daily deck knows the cards.
            tally.bests = [played]
        if game.mode == "daily" and game.day:
            tally.days = [game.day]
        monday = _monday(now)
        for card in outcome.cards:
            tally.cards += 1
            tally.slaps += card.ms is not None
            tally.correct += card.correct
            tally.kinds.setdefault(card.kind, []).append(CardSeen(int(now), card.ms, card.correct))
            if card.correct and card.ms is not None:
                tally._count_hands(monday, _rounded_ms(card.ms), 1)
        return tally

    def absorb(self, other: Tally) -> None:
        """Add a game's tally, or the whole history of another device."""
        self.seen = max(self.seen, other.seen)
        self.games += other.games
        self.runs += other.runs
        self.wins += other.wins
        self.cards += other.cards
        self.slaps += other.slaps
        self.correct += other.correct
        for monday, counts in other.weeks.items():
            for ms, hands in counts.items():
                self._count_hands(monday, ms, hands)
        self.weeks = dict(sorted(self.weeks.items())[-KEPT_WEEKS:])
        for kind, cards in other.kinds.items():
            self.kinds[kind] = sorted(self.kinds.get(kind, []) + cards, key=attrgetter("at"))[-KEPT_CARDS:]
        slowest_first = sorted(self.bests + other.bests, key=attrgetter("total_ms", "at"), reverse=True)
        self.bests = list({(run.mode, run.drill, run.rules): run for run in slowest_first}.values())
        self.recent = sorted(self.recent + other.recent, key=attrgetter("at"))[-KEPT_GAMES:]
        self.days = sorted({*self.days, *other.days})
        self.tries = dict(sorted((other.tries | self.tries).items())[-KEPT_TRIES:])

    def _count_hands(self, monday: str, ms: int, hands: int) -> None:
        counts = self.weeks.setdefault(monday, {})
        counts[ms] = counts.get(ms, 0) + hands


def _monday(now: float) -> str:
    today = datetime.fromtimestamp(now, UTC).date()
    return (today - timedelta(days=today.weekday())).isoformat()


def _rounded_ms(ms: int) -> int:
    step_ms = 50 if ms < 5_000 else 250 if ms < 15_000 else 1_000
    return round(ms / step_ms) * step_ms
