"""Whom each stored room names, so that erasing a player finds their rooms without reading the others."""

from contextlib import suppress
from typing import NamedTuple

from tornaloco.players.base.keys import keys_of
from tornaloco.rooms.errands import Erase
from tornaloco.rooms.state import snapshot
from tornaloco.rooms.state.room_state import RoomState
from tornaloco.storage.base.errors import DamagedValue
from tornaloco.storage.base.store import BATCH
from tornaloco.storage.base.tables import ANYONE, Tables


class Named(NamedTuple):
    keys: frozenset[str] = frozenset()
    ghost_game: str | None = None


def named_in(state: RoomState) -> Named:
    return Named(frozenset(state.players()), state.mode.stored_ghost)


def note_room(tables: Tables, code: str, named: Named) -> None:
    tables.index_room(code, named.keys | _runners(tables, named.ghost_game))


def note_some_unread(tables: Tables) -> bool:
    """One step through the rooms that an older release or another store left. False after the last."""
    codes = tables.rooms_naming(ANYONE, BATCH)
    for code in codes:
        note_room(tables, code, _read(tables, code))
    return bool(codes)


def erasures_for(tables: Tables, player: str) -> dict[str, Erase]:
    """Some of the rooms that name a player, each with what it must do."""
    keys, erasures = keys_of(tables, player), {}
    for code in {code for key in keys for code in tables.rooms_naming(key, BATCH)}:
        ghost_game = _read(tables, code).ghost_game
        runners = _runners(tables, ghost_game)
        erasures[code] = Erase(keys, ghost=bool(ghost_game) and (player in runners or not runners))
    return erasures


def _runners(tables: Tables, game_id: str | None) -> set[str]:
    return {it.player for it in tables.participants(game_id)} if game_id else set()


def _read(tables: Tables, code: str) -> Named:
    with suppress(DamagedValue, snapshot.UnreadableRoom):
        return named_in(snapshot.load(tables.room(code) or b""))
    return Named()
