"""What a player is shown of their tally."""

from bisect import bisect_left
from itertools import accumulate
from statistics import median

from msgspec import convert

from tornaloco.players.drills import weakest_kind
from tornaloco.players.streaks import current_streak, longest_streak
from tornaloco.protocol.answers import KindView, PlayedView, ProgressView, WeekView
from tornaloco.rules.cards.kinds import KINDS, Kind
from tornaloco.storage.base.tables import Tables
from tornaloco.storage.base.tally import CardSeen


def progress_of(tables: Tables, player: str, today: str) -> ProgressView:
    tally = tables.tally(player)
    kinds = [_kind(kind, tally.kinds.get(kind, [])) for kind in KINDS]
    return ProgressView(
        games=tally.games,
        runs=tally.runs,
        wins=tally.wins,
        cards=tally.cards,
        accuracy=tally.correct / tally.slaps if tally.slaps else None,
        weeks=[_week(monday, counts) for monday, counts in tally.weeks.items()],
        kinds=kinds,
        drill=weakest_kind(kinds),
        bests=convert(tally.bests, list[PlayedView], from_attributes=True),
        recent=convert(tally.recent[::-1], list[PlayedView], from_attributes=True),
        streak=current_streak(tally.days, today),
        longest_streak=longest_streak(tally.days),
    )


def _week(monday: str, counts: dict[int, int]) -> WeekView:
    times = sorted(counts)
    running = list(accumulate(counts[ms] for ms in times))
    hands = running[-1]
    low, high = (times[bisect_left(running, place)] for place in ((hands + 1) // 2, hands // 2 + 1))
    return WeekView(monday, hands, (low + high) // 2)


def _kind(kind: Kind, cards: list[CardSeen]) -> KindView:
    slaps = sum(card.ms is not None for card in cards)
    times = [card.ms for card in cards if card.correct and card.ms is not None]
    accuracy = len(times) / slaps if slaps else None
    return KindView(kind, len(cards), accuracy, round(median(times)) if times else None)
