"""Streaks: daily decks finished on consecutive days. `days` are in order."""

from datetime import date


def current_streak(days: list[str], today: str) -> int:
    """It lasts until a whole day is missed."""
    lengths, number = _lengths(days), date.fromisoformat(today).toordinal()
    return lengths.get(number) or lengths.get(number - 1, 0)


def longest_streak(days: list[str]) -> int:
    return max(_lengths(days).values(), default=0)


def _lengths(days: list[str]) -> dict[int, int]:
    """The length that the streak had reached on each day, by the day's number."""
    lengths: dict[int, int] = {}
    for day in days:
        number = date.fromisoformat(day).toordinal()
        lengths[number] = lengths.get(number - 1, 0) + 1
    return lengths
