"""Finished games coming into the history."""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from tornaloco.players.base.keys import player_of
from tornaloco.players.clubs.meetings import add_club_game
from tornaloco.players.leaderboard import enter_run
from tornaloco.players.parts import part_of
from tornaloco.players.public_names import under_public_name
from tornaloco.players.tallies import add_to_tally, tally_of
from tornaloco.rooms.base.finished import FinishedGame
from tornaloco.rooms.lobby.options import was_relaxed
from tornaloco.storage.base.packing import StoredGame
from tornaloco.storage.base.store import Write
from tornaloco.storage.base.tables import Participant, RankedRun, Tables
from tornaloco.storage.base.tally import Answer, Tally


def writes_for(games: Iterable[FinishedGame], now: float, draws_names: bool = False) -> list[Write]:
    """To be saved together with the room in which they ended."""
    return [partial(add_game, game=game, now=now, draws_names=draws_names) for game in games]


def add_game(
    tables: Tables,
    game: FinishedGame,
    now: float,
    *,
    tallied: bool = False,
    imported: bool = False,
    draws_names: bool = False,
) -> None:
    """Store a game once. `tallied` says that its players' tallies already count it."""
    if tables.has_game(game.id):
        return
    if game.ranked and game.outcomes:
        game = under_public_name(tables, game, player_of(tables, game.outcomes[0].player), draws_names)
    outcomes = [replace(outcome, player=player_of(tables, outcome.player)) for outcome in game.outcomes]
    if (
        game.ranked
        and game.day
        and not tallied
        and any(_has_had(tables, it.player, game.day) for it in outcomes)
    ):
        game = replace(game, ranked=False)
    # Two seats may be one player's. The game counts once, for the first of them.
    for player, outcome in {outcome.player: outcome for outcome in reversed(outcomes)}.items():
        if not tallied:
            add_to_tally(tables, player, tally_of([part_of(game, outcome, now)]))
        if game.ranked and game.day and outcome.total_ms is not None and not imported:
            run = RankedRun(player, outcome.name, outcome.total_ms, game.id, now)
            enter_run(tables, game.day, was_relaxed(game.record), run)
    tables.put_game(
        StoredGame(game.id, now, game.mode, game.record, game.drill, game.day, game.ranked, imported),
        [Participant(outcome.player, outcome.side, outcome.member, outcome.won) for outcome in outcomes],
    )
    add_club_game(tables, game, now)
    if outcomes and game.ghost and game.ghost.game and not game.ghost.own:
        answer = Answer(game.id, game.ghost.game, outcomes[0].player, now)
        for sender in tables.participants(game.ghost.game):
            add_to_tally(tables, sender.player, Tally(answers=[answer]))


def _has_had(tables: Tables, player: str, day: str) -> bool:
    """A try that was under way when its player was joined to another, who had had theirs, is practice."""
    return day in tables.tally(player).days


def side_of(tables: Tables, player: str | None, game_id: str) -> int | None:
    return next((it.side for it in tables.participants(game_id) if it.player == player), None)
