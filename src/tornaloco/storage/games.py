"""Finished games coming into the history, and leaving it."""

from msgspec.structs import replace

from tornaloco.rooms.base.finished import FinishedGame
from tornaloco.storage import daily
from tornaloco.storage.packing import StoredGame
from tornaloco.storage.tables import Play, RankedRun, Tables
from tornaloco.storage.tally import Played, Tally

ERASED_NAME = "?"
BATCH = 25
"""Rows per transaction in a long job, so that rooms never wait long behind one."""


def add(tables: Tables, game: FinishedGame, now: float, *, tallied: bool = False) -> None:
    """Store a game once. `tallied` says that its players' tallies already count it."""
    if tables.has_game(game.id):
        return
    # Seats on one tablet may share a history key. The game counts once, for the first of them.
    for player, outcome in {outcome.player: outcome for outcome in reversed(game.outcomes)}.items():
        if not tallied:
            absorb(tables, player, Tally.of_game(game, outcome, now))
        if game.ranked and game.day and outcome.total_ms is not None:
            daily.enter(tables, game.day, RankedRun(player, outcome.name, outcome.total_ms, game.id, now))
    tables.put_game(
        StoredGame(game.id, now, game.mode, game.record, game.drill, game.day, game.ranked),
        [Play(outcome.player, outcome.side, outcome.member, outcome.won) for outcome in game.outcomes],
    )


def absorb(tables: Tables, player: str, more: Tally) -> None:
    tally = tables.tally(player)
    tally.absorb(more)
    tables.put_tally(player, tally)


def erase_some(tables: Tables, player: str) -> bool:
    """One step of erasing a player. False after the last."""
    game_ids = tables.games_of(player, BATCH)
    for game_id in game_ids:
        plays = tables.plays(game_id)
        others = [play for play in plays if play.player != player]
        if others and (game := tables.game(game_id)):
            for play in plays:
                if play.player == player:
                    game.record.sides[play.side].players[play.member] = ERASED_NAME
            tables.put_game(game, others)
        else:
            tables.drop_game(game_id)
    if not game_ids:
        forget_player(tables, player)
    return bool(game_ids)


def prune_some(tables: Tables, before: float) -> bool:
    """One step of retention. False after the last."""
    game_ids = tables.games_before(before, BATCH)
    for game_id in game_ids:
        for player in {play.player for play in tables.plays(game_id)}:
            _unlink(tables, player, game_id)
        tables.drop_game(game_id)
    players = [] if game_ids else tables.players_before(before, BATCH)
    for player in players:
        forget_player(tables, player)
    return bool(game_ids or players)


def forget_player(tables: Tables, player: str) -> None:
    tally = tables.tally(player)
    for day in tally.days:
        tables.drop_ranked_run(day, player)
    if tally.move_note:
        tables.drop_note(tally.move_note)
    tables.drop_player(player)


def _unlink(tables: Tables, player: str, game_id: str) -> None:
    """The player's totals and personal bests outlive the game."""

    def unlinked(played: Played) -> Played:
        return replace(played, game=None) if played.game == game_id else played

    game, tally = tables.game(game_id), tables.tally(player)
    if game and game.day and (run := tables.ranked_run(game.day, player)) and run.game == game_id:
        tables.drop_ranked_run(game.day, player)
    tally.bests = [unlinked(played) for played in tally.bests]
    tally.recent = [played for played in tally.recent if played.game != game_id]
    tables.put_tally(player, tally)
