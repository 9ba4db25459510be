"""What a player is shown of their tally."""

from bisect import bisect_left
from datetime import date
from itertools import accumulate
from statistics import median
from typing import get_args

from msgspec import Struct

from tornaloco.rules.cards.kinds import Kind
from tornaloco.storage.tally import CardSeen, Played, Tally


class Week(Struct, frozen=True):
    monday: str
    hands: int
    """Correct ones. Only they are timed."""
    median_ms: int


class KindProgress(Struct, frozen=True):
    """Over the latest cards of one kind, so that it follows the player as they improve."""

    kind: Kind
    cards: int
    accuracy: float | None
    median_ms: int | None


class Progress(Struct, frozen=True):
    games: int
    runs: int
    """How many of the games were solo."""
    wins: int
    cards: int
    accuracy: float | None
    """The share of slaps that were correct."""
    weeks: list[Week]
    """Oldest first, without the weeks that have no correct hand."""
    kinds: list[KindProgress]
    bests: list[Played]
    """One for each mode, drill and spiciness."""
    recent: list[Played]
    """Newest first."""
    streak: int
    """Daily decks on consecutive days, up to today or yesterday."""
    longest_streak: int
    finished_today: bool
    daily_room: str | None
    """The room that has today's ranked try, once it is claimed."""


def progress_of(tally: Tally, today: str) -> Progress:
    streaks = _streaks(tally.days)
    today_number = date.fromisoformat(today).toordinal()
    return Progress(
        games=tally.games,
        runs=tally.runs,
        wins=tally.wins,
        cards=tally.cards,
        accuracy=tally.correct / tally.slaps if tally.slaps else None,
        weeks=[_week(monday, counts) for monday, counts in tally.weeks.items()],
        kinds=[_kind(kind, tally.kinds[kind]) for kind in get_args(Kind) if kind in tally.kinds],
        bests=tally.bests,
        recent=tally.recent[::-1],
        streak=streaks.get(today_number) or streaks.get(today_number - 1, 0),
        longest_streak=max(streaks.values(), default=0),
        finished_today=today in tally.days,
        daily_room=tally.tries.get(today),
    )


def _week(monday: str, counts: dict[int, int]) -> Week:
    times = sorted(counts)
    running = list(accumulate(counts[ms] for ms in times))
    hands = running[-1]
    low, high = (times[bisect_left(running, place)] for place in ((hands + 1) // 2, hands // 2 + 1))
    return Week(monday, hands, (low + high) // 2)


def _kind(kind: Kind, cards: list[CardSeen]) -> KindProgress:
    slaps = sum(card.ms is not None for card in cards)
    times = [card.ms for card in cards if card.correct and card.ms is not None]
    accuracy = len(times) / slaps if slaps else None
    return KindProgress(kind, len(cards), accuracy, round(median(times)) if times else None)


def _streaks(days: list[str]) -> dict[int, int]:
    """The length that the streak had reached on each day, by the day's number."""
    streaks: dict[int, int] = {}
    for day in days:
        number = date.fromisoformat(day).toordinal()
        streaks[number] = streaks.get(number - 1, 0) + 1
    return streaks
