"""Dropping games that are too old, and players who have not been seen since."""

from msgspec.structs import replace

from tornaloco.players.erasing import forget_player
from tornaloco.players.leaderboard import drop_run, own_run
from tornaloco.players.tallies import tally_for
from tornaloco.storage.base.store import BATCH
from tornaloco.storage.base.tables import Tables


def prune_some(tables: Tables, before: float) -> bool:
    """One step. False after the last."""
    game_ids = tables.games_before(before, BATCH)
    for game_id in game_ids:
        for player in {participant.player for participant in tables.participants(game_id)}:
            _unlink(tables, player, game_id)
        tables.drop_game(game_id)
    players = [] if game_ids else tables.players_before(before, BATCH)
    for player in players:
        forget_player(tables, player)
    return bool(game_ids or players)


def _unlink(tables: Tables, player: str, game_id: str) -> None:
    """The player's totals and personal bests outlive the game."""
    game, tally = tables.game(game_id), tally_for(tables, player)
    if game and game.day and (own := own_run(tables, game.day, player)) and own.run.game == game_id:
        drop_run(tables, game.day, player)
    tally.bests = [replace(best, game=None) if best.game == game_id else best for best in tally.bests]
    tally.recent = [played for played in tally.recent if played.game != game_id]
    tables.put_tally(player, tally)
