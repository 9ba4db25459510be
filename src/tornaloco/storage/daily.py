"""The stored side of the daily deck: its secret, each player's one ranked try, and the leaderboard."""

from msgspec import Struct

from tornaloco.storage.tables import RankedRun, Tables
from tornaloco.storage.tally import Tally

SECRET_NOTE = "daily-secret"
ANY_RUN_MS = 2**40


class Standing(Struct, frozen=True):
    rank: int
    """From 1. Equal times share a rank."""
    name: str
    total_ms: int
    game: str
    mine: bool


class Leaderboard(Struct, frozen=True):
    players: int
    top: list[Standing]
    mine: Standing | None
    """The asker's, in the top or not."""


def keep_secret(tables: Tables, fresh: bytes) -> bytes:
    if stored := tables.note(SECRET_NOTE):
        return stored
    tables.put_note(SECRET_NOTE, fresh)
    return fresh


def claim(tables: Tables, player: str, day: str, code: str, now: float) -> str:
    tally = tables.tally(player)
    if day in tally.tries:
        return tally.tries[day]
    tally.absorb(Tally(seen=now, tries={day: code}))
    tables.put_tally(player, tally)
    return code


def enter(tables: Tables, day: str, run: RankedRun) -> None:
    """Of two ranked runs that end up in one history, the earlier stands."""
    if rival := tables.ranked_run(day, run.player):
        if rival.at <= run.at:
            return
        tables.drop_ranked_run(day, run.player)
    tables.put_ranked_run(day, run)


def leaderboard(tables: Tables, day: str, player: str | None, size: int) -> Leaderboard:
    def standing(run: RankedRun, faster: int) -> Standing:
        return Standing(faster + 1, run.name, run.total_ms, run.game, run.player == player)

    fastest = tables.fastest_runs(day, size)
    times = [run.total_ms for run in fastest]
    own = tables.ranked_run(day, player) if player else None
    return Leaderboard(
        players=tables.count_runs(day, ANY_RUN_MS),
        top=[standing(run, times.index(run.total_ms)) for run in fastest],
        mine=standing(own, tables.count_runs(day, own.total_ms)) if own else None,
    )
