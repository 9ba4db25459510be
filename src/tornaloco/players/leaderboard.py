"""A day's ranked runs, and where a player stands among them."""

from math import ceil

from msgspec import Struct

from tornaloco.players.daily import day_at, end_of, unfinished_try
from tornaloco.players.spoilers import may_see_deck
from tornaloco.players.streaks import current_streak
from tornaloco.protocol.answers import DailyResult, DailyView, StandingView
from tornaloco.rules.play.scoring import run_times_ms
from tornaloco.storage.base.tables import RankedRun, Tables

LEADERBOARD_SIZE = 10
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


def enter_run(tables: Tables, day: str, run: RankedRun) -> None:
    """Of two ranked runs that end up in one history, the earlier stands."""
    if rival := tables.ranked_run(day, run.player):
        if rival.at <= run.at:
            return
        tables.drop_ranked_run(day, run.player)
    tables.put_ranked_run(day, run)


def leaderboard(tables: Tables, day: str, player: str, size: int = LEADERBOARD_SIZE) -> Leaderboard:
    def standing(run: RankedRun, faster: int) -> Standing:
        return Standing(faster + 1, run.name, run.total_ms, run.game, run.player == player)

    fastest = tables.fastest_runs(day, size)
    times = [run.total_ms for run in fastest]
    own = tables.ranked_run(day, player)
    return Leaderboard(
        players=tables.count_runs(day, ANY_RUN_MS),
        top=[standing(run, times.index(run.total_ms)) for run in fastest],
        mine=standing(own, tables.count_runs(day, own.total_ms)) if own else None,
    )


def daily_view(tables: Tables, player: str, now: float) -> DailyView:
    day, tally = day_at(now), tables.tally(player)
    board, room = leaderboard(tables, day, player), unfinished_try(tally, day)
    standings = board.top + ([board.mine] if board.mine and board.mine not in board.top else [])
    linked = may_see_deck(tables, player, day, today=day)
    return DailyView(
        day=day,
        ends_in_s=ceil(end_of(day) - now),
        streak=current_streak(tally.days, day),
        room=room if room and tables.room_saved_at(room) is not None else None,
        result=_result(tables, board.mine) if board.mine else None,
        players=board.players,
        leaderboard=[
            StandingView(it.rank, it.name, it.total_ms, it.mine, it.game if linked else None)
            for it in standings
        ],
    )


def _result(tables: Tables, mine: Standing) -> DailyResult | None:
    game = tables.game(mine.game)
    return DailyResult(game.id, mine.rank, mine.total_ms, run_times_ms(game.record.rounds)) if game else None
