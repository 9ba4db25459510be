"""Streaks: daily decks finished on consecutive days."""

from datetime import date

from tornaloco.protocol.answers import Streak
from tornaloco.storage.base.tally import Tally


def current_streak(tally: Tally, today: str) -> int:
    """It lasts until a whole day is missed."""
    lengths, number = _lengths(tally), date.fromisoformat(today).toordinal()
    return lengths.get(number) or lengths.get(number - 1, 0)


def last_streak(tally: Tally) -> Streak | None:
    day = max([*tally.days, *tally.days_elsewhere], default=None)
    return Streak(day, current_streak(tally, day)) if day else None


def longest_streak(tally: Tally) -> int:
    return max(_lengths(tally).values(), default=0)


def _lengths(tally: Tally) -> dict[int, int]:
    """The length that the streak had reached on each day, by the day's number."""
    lengths: dict[int, int] = {}
    for day in sorted({*tally.days, *tally.days_elsewhere}):
        number = date.fromisoformat(day).toordinal()
        lengths[number] = lengths.get(number - 1, 0) + 1
    return lengths
