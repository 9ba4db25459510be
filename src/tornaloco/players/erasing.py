"""Erasing a history. Games shared with other people stay, without this player's name."""

from tornaloco.storage.base.store import BATCH
from tornaloco.storage.base.tables import Tables

ERASED_NAME = "?"


def erase_some(tables: Tables, player: str) -> bool:
    """One step. False after the last."""
    game_ids = tables.games_of(player, BATCH)
    for game_id in game_ids:
        participants = tables.participants(game_id)
        others = [other for other in participants if other.player != player]
        if others and (game := tables.game(game_id)):
            for participant in participants:
                if participant.player == player:
                    game.record.sides[participant.side].players[participant.member] = ERASED_NAME
            tables.put_game(game, others)
        else:
            tables.drop_game(game_id)
    if not game_ids:
        forget_player(tables, player)
    return bool(game_ids)


def forget_player(tables: Tables, player: str) -> None:
    """Only for one who has no games left."""
    tally = tables.tally(player)
    for day in tally.days:
        tables.drop_ranked_run(day, player)
    if tally.transfer_note:
        tables.drop_note(tally.transfer_note)
    tables.drop_player(player)
