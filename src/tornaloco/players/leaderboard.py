"""A day's ranked runs, and where a player stands among them. A miss costs more at the relaxed pace, so each
pace has a board of its own."""

from math import ceil
from typing import NamedTuple

from msgspec import Struct

from tornaloco.players.daily import day_at, end_of, is_spent, unfinished_tries
from tornaloco.players.spoilers import may_see_deck
from tornaloco.players.streaks import current_streak
from tornaloco.protocol.answers import BoardView, DailyResult, DailyView, StandingView
from tornaloco.rooms.lobby.options import was_relaxed
from tornaloco.rules.play.scoring import run_times_ms
from tornaloco.storage.base.tables import RankedRun, Tables

LEADERBOARD_SIZE = 10
ANY_RUN_MS = 2**40
PACES = (False, True)
"""Whether it is relaxed."""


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


class OwnRun(NamedTuple):
    run: RankedRun
    relaxed: bool


def own_run(tables: Tables, day: str, player: str) -> OwnRun | None:
    runs = ((tables.ranked_run(_board(day, relaxed), player), relaxed) for relaxed in PACES)
    return next((OwnRun(run, relaxed) for run, relaxed in runs if run), None)


def every_run(tables: Tables, day: str) -> list[RankedRun]:
    return [run for relaxed in PACES for run in tables.fastest_runs(_board(day, relaxed), ANY_RUN_MS)]


def enter_run(tables: Tables, day: str, relaxed: bool, run: RankedRun) -> None:
    """Of two ranked runs that end up in one history, the earlier stands."""
    if rival := own_run(tables, day, run.player):
        if rival.run.at <= run.at:
            return
        drop_run(tables, day, run.player)
    tables.put_ranked_run(_board(day, relaxed), run)


def drop_run(tables: Tables, day: str, player: str) -> None:
    for relaxed in PACES:
        tables.drop_ranked_run(_board(day, relaxed), player)


def sort_by_pace(tables: Tables, day: str) -> None:
    """Older releases had one board. Only the day of the upgrade is shown again, so only it is sorted."""
    if tables.note("paces-sorted") or not (runs := tables.fastest_runs(day, ANY_RUN_MS)):
        return
    for run in runs:
        if (game := tables.game(run.game)) and was_relaxed(game.record):
            tables.drop_ranked_run(day, run.player)
            tables.put_ranked_run(_board(day, True), run)
    tables.put_note("paces-sorted", b"1")


def leaderboard(
    tables: Tables, day: str, player: str, size: int = LEADERBOARD_SIZE, relaxed: bool = False
) -> Leaderboard:
    def standing(run: RankedRun, faster: int) -> Standing:
        return Standing(faster + 1, run.name, run.total_ms, run.game, run.player == player)

    board = _board(day, relaxed)
    fastest = tables.fastest_runs(board, size)
    times = [run.total_ms for run in fastest]
    own = tables.ranked_run(board, player)
    return Leaderboard(
        players=tables.count_runs(board, ANY_RUN_MS),
        top=[standing(run, times.index(run.total_ms)) for run in fastest],
        mine=standing(own, tables.count_runs(board, own.total_ms)) if own else None,
    )


def daily_view(tables: Tables, player: str, now: float, draws_names: bool = False) -> DailyView:
    day, tally = day_at(now), tables.tally(player)
    boards = {relaxed: leaderboard(tables, day, player, relaxed=relaxed) for relaxed in PACES}
    linked = may_see_deck(tables, player, day, today=day)
    results = (_result(tables, board, relaxed) for relaxed, board in boards.items())
    return DailyView(
        day=day,
        ends_in_s=ceil(end_of(day) - now),
        streak=current_streak(tally, day),
        unfinished=list(unfinished_tries(tables, tally)),
        spent=is_spent(tally, day),
        result=next(filter(None, results), None),
        boards=[_board_view(board, relaxed, linked) for relaxed, board in boards.items()],
        drawn_name=tally.drawn_name if draws_names or tally.may_not_type else None,
    )


def _board(day: str, relaxed: bool) -> str:
    return f"{day}-relaxed" if relaxed else day


def _board_view(board: Leaderboard, relaxed: bool, linked: bool) -> BoardView:
    lines = board.top + ([board.mine] if board.mine and board.mine not in board.top else [])
    shown = [
        StandingView(it.rank, it.name, it.total_ms, it.mine, it.game if linked else None) for it in lines
    ]
    return BoardView(relaxed, board.players, shown)


def _result(tables: Tables, board: Leaderboard, relaxed: bool) -> DailyResult | None:
    if not ((mine := board.mine) and (game := tables.game(mine.game))):
        return None
    times_ms = run_times_ms(game.record.rounds)
    return DailyResult(game.id, mine.rank, board.players, relaxed, mine.total_ms, times_ms)
