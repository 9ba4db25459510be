"""Finished games coming into the history."""

from collections.abc import Iterable
from functools import partial

from tornaloco.players.leaderboard import enter_run
from tornaloco.players.tallies import add_to_tally, tally_of
from tornaloco.rooms.base.finished import FinishedGame
from tornaloco.storage.base.packing import StoredGame
from tornaloco.storage.base.store import Write
from tornaloco.storage.base.tables import Participant, RankedRun, Tables


def writes_for(games: Iterable[FinishedGame], now: float) -> list[Write]:
    """To be saved together with the room in which they ended."""
    return [partial(add_game, game=game, now=now) for game in games]


def add_game(tables: Tables, game: FinishedGame, now: float, *, tallied: bool = False) -> None:
    """Store a game once. `tallied` says that its players' tallies already count it."""
    if tables.has_game(game.id):
        return
    # Seats on one tablet may share a history key. The game counts once, for the first of them.
    for player, outcome in {outcome.player: outcome for outcome in reversed(game.outcomes)}.items():
        if not tallied:
            add_to_tally(tables, player, tally_of(game, outcome, now))
        if game.ranked and game.day and outcome.total_ms is not None:
            enter_run(tables, game.day, RankedRun(player, outcome.name, outcome.total_ms, game.id, now))
    tables.put_game(
        StoredGame(game.id, now, game.mode, game.record, game.drill, game.day, game.ranked),
        [Participant(outcome.player, outcome.side, outcome.member, outcome.won) for outcome in game.outcomes],
    )


def side_of(tables: Tables, player: str | None, game_id: str) -> int | None:
    return next((it.side for it in tables.participants(game_id) if it.player == player), None)
