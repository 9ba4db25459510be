"""What a player is shown of their tally."""

from bisect import bisect_left
from itertools import accumulate

from msgspec import convert
from msgspec.structs import asdict

from tornaloco.players.bests import bests_among
from tornaloco.players.drills import weakest_kind
from tornaloco.players.streaks import current_streak, longest_streak
from tornaloco.players.tallies import tally_for
from tornaloco.protocol.answers import KindView, PlayedView, ProgressView, WeekView
from tornaloco.rooms.base.finished import CardTime, median_ms
from tornaloco.rooms.lobby.names import ERASED_NAME
from tornaloco.rules.cards.kinds import KINDS, Kind
from tornaloco.storage.base.tables import Tables
from tornaloco.storage.base.tally import CardSeen, Played


def progress_of(tables: Tables, player: str, today: str) -> ProgressView:
    tally = tally_for(tables, player)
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
        bests=[_played(best, []) for best in bests_among(tally.bests, tally.recent)],
        recent=[_played(played, _rivals(tables, played)) for played in reversed(tally.recent)],
        streak=current_streak(tally, today),
        longest_streak=longest_streak(tally),
    )


def _played(played: Played, rivals: list[str]) -> PlayedView:
    return convert(asdict(played) | {"rivals": rivals}, PlayedView, from_attributes=True)


def _rivals(tables: Tables, played: Played) -> list[str]:
    """Read from the games each time, so that a rival who erases their name is gone from here too."""
    if played.ghost_game:
        return (tables.names_in(played.ghost_game) or [[ERASED_NAME]])[0]
    if played.ghost_name:
        return [played.ghost_name]
    has_rivals = played.sides > 1 and played.mode != "crowd"
    sides = tables.names_in(played.game) if played.game and has_rivals else None
    return [name for side, names in enumerate(sides or ()) if side != played.side for name in names]


def _week(monday: str, counts: dict[int, int]) -> WeekView:
    times = sorted(counts)
    running = list(accumulate(counts[ms] for ms in times))
    hands = running[-1]
    low, high = (times[bisect_left(running, place)] for place in ((hands + 1) // 2, hands // 2 + 1))
    return WeekView(monday, hands, (low + high) // 2)


def _kind(kind: Kind, cards: list[CardSeen]) -> KindView:
    slaps = sum(card.ms is not None for card in cards)
    accuracy = sum(card.correct for card in cards) / slaps if slaps else None
    return KindView(kind, len(cards), accuracy, median_ms(CardTime(kind, it.ms, it.correct) for it in cards))
