"""Erasing a history. Games shared with other people stay, without this player's name."""

from msgspec.structs import replace

from tornaloco.players.base.keys import drop_keys
from tornaloco.players.clubs.membership import leave_every_club
from tornaloco.players.leaderboard import drop_run
from tornaloco.players.parts import keep_imported
from tornaloco.players.tallies import KEPT_TRIES
from tornaloco.rooms.lobby.names import ERASED_NAME
from tornaloco.storage.base.store import BATCH
from tornaloco.storage.base.tables import Tables
from tornaloco.storage.base.tally import Tally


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
        _start_afresh(tables, player)
    return bool(game_ids)


def forget_player(tables: Tables, player: str) -> None:
    """Only for one who has no games left."""
    leave_every_club(tables, player)
    tally = tables.tally(player)
    _drop_past(tables, player, tally)
    drop_keys(tables, tally)
    tables.drop_player(player)


def _start_afresh(tables: Tables, player: str) -> None:
    """They stay the same player, with no name and no past, whose ranked tries stay spent."""
    leave_every_club(tables, player)
    tally = tables.tally(player)
    if tally == Tally():
        return
    _drop_past(tables, player, tally)
    spent = dict.fromkeys(sorted({*tally.tries, *tally.days})[-KEPT_TRIES:], "")
    profile = tally.profile and replace(tally.profile, name="")
    ways_in = Tally(tally.seen, profile=profile, keys=tally.keys, recovery_cards=tally.recovery_cards)
    tables.put_tally(player, replace(ways_in, tries=spent, may_not_type=tally.may_not_type))


def _drop_past(tables: Tables, player: str, tally: Tally) -> None:
    for day in tally.days:
        drop_run(tables, day, player)
    keep_imported(tables, player, [])
