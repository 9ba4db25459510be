"""How games add up to a tally, and how much of them it keeps."""

from datetime import UTC, datetime, timedelta
from operator import attrgetter

from tornaloco.players.bests import bests_among, may_set_a_best
from tornaloco.rooms.base.finished import FinishedGame, Outcome
from tornaloco.storage.base.tables import Tables
from tornaloco.storage.base.tally import CardSeen, Played, Tally

KEPT_WEEKS = 26
KEPT_GAMES = 20
KEPT_CARDS = 50
"""Of each kind."""
KEPT_TRIES = 2
"""Around midnight, two nodes may differ on the date."""


def tally_of(game: FinishedGame, outcome: Outcome, now: float) -> Tally:
    played = Played(
        game=game.id,
        at=now,
        mode=game.mode,
        drill=game.drill,
        rules=game.record.rules,
        day=game.day,
        ranked=game.ranked,
        won=outcome.won,
        score=game.record.rounds[-1].scores[outcome.side],
        sides=len(game.record.sides),
        total_ms=outcome.total_ms,
    )
    tally = Tally(
        now, games=1, runs=int(outcome.total_ms is not None), wins=int(outcome.won), recent=[played]
    )
    if may_set_a_best(played):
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
            _count_hands(tally, monday, _rounded_ms(card.ms), 1)
    return tally


def add_to_tally(tables: Tables, player: str, more: Tally) -> None:
    """Add a game's tally, or the whole history of another device."""
    tally = tables.tally(player)
    tally.seen = max(tally.seen, more.seen)
    tally.games += more.games
    tally.runs += more.runs
    tally.wins += more.wins
    tally.cards += more.cards
    tally.slaps += more.slaps
    tally.correct += more.correct
    for monday, counts in more.weeks.items():
        for ms, hands in counts.items():
            _count_hands(tally, monday, ms, hands)
    tally.weeks = dict(sorted(tally.weeks.items())[-KEPT_WEEKS:])
    for kind, cards in more.kinds.items():
        tally.kinds[kind] = sorted(tally.kinds.get(kind, []) + cards, key=attrgetter("at"))[-KEPT_CARDS:]
    tally.recent = sorted(tally.recent + more.recent, key=attrgetter("at"))[-KEPT_GAMES:]
    tally.bests = bests_among(tally.bests + more.bests, tally.recent)
    tally.days = sorted({*tally.days, *more.days})
    tally.tries = dict(sorted((more.tries | tally.tries).items())[-KEPT_TRIES:])
    tables.put_tally(player, tally)


def _count_hands(tally: Tally, monday: str, ms: int, hands: int) -> None:
    counts = tally.weeks.setdefault(monday, {})
    counts[ms] = counts.get(ms, 0) + hands


def _monday(now: float) -> str:
    today = datetime.fromtimestamp(now, UTC).date()
    return (today - timedelta(days=today.weekday())).isoformat()


def _rounded_ms(ms: int) -> int:
    step_ms = 50 if ms < 5_000 else 250 if ms < 15_000 else 1_000
    return round(ms / step_ms) * step_ms
