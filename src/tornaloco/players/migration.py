"""Copying a SQLite history into another store, which may have a history of its own.

The target notes what has been copied, in the same transaction as each batch. So a second run finishes an
interrupted copy, or adds the games played since, and never brings back a game that the target has erased.
Games are noted by id, because two copies of one folder give the same row numbers to different games.
"""

from collections.abc import AsyncIterator
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tornaloco.players.base.keys import add_cards, add_keys, player_of
from tornaloco.players.clubs.membership import carry_over
from tornaloco.players.clubs.rows import find_club
from tornaloco.players.daily import SECRET_NOTE, keep_secret
from tornaloco.players.games import add_game
from tornaloco.players.parts import as_finished, imported_parts, keep_imported
from tornaloco.players.tallies import add_to_tally
from tornaloco.storage.base.club import Club
from tornaloco.storage.base.packing import StoredGame
from tornaloco.storage.base.store import BATCH, Store
from tornaloco.storage.base.tables import ANYONE, Participant, Tables
from tornaloco.storage.base.tally import Part, Tally
from tornaloco.storage.sqlite.store import SqliteStore
from tornaloco.storage.sqlite.tables import SqliteTables

Copied = tuple[Literal["game", "player", "room"], int]
_Player = tuple[int, str, Tally, list[Part], list[Club]]


class Bookmark(Struct, frozen=True):
    player: int = 0
    tallies_copied: bool = False
    """Tallies are copied whole, once, because they also count games that retention has removed."""


async def copy_history(source: SqliteStore, target: Store) -> AsyncIterator[Copied]:
    """Yields what each batch copied."""
    identity = await source.read(lambda tables: tables.note("identity"))
    note = f"migrated:{(identity or b'').hex()}"
    if secret := await source.read(lambda tables: tables.note(SECRET_NOTE)):
        await target.write(keep_secret, secret)

    number = 0
    while played := await source.read(SqliteTables.games_after, number, BATCH):
        yield "game", await target.write(_copy_games, note, played)
        number = played[-1][0]

    mark = await target.read(_bookmark, note)
    number = mark.player
    while not mark.tallies_copied:
        tallies = await source.read(_players_after, number)
        yield "player", await target.write(_copy_tallies, note, tallies)
        if not tallies:
            break
        number = tallies[-1][0]

    code = ""
    while rooms := await source.read(SqliteTables.rooms_after, code, BATCH):
        yield "room", await target.write(_copy_rooms, rooms)
        code = rooms[-1][0]


def _bookmark(tables: Tables, note: str) -> Bookmark:
    return msgspec.json.decode(tables.note(note) or b"{}", type=Bookmark)


def _copy_games(tables: Tables, note: str, batch: list[tuple[int, StoredGame, list[Participant]]]) -> int:
    mark = _bookmark(tables, note)
    fresh = [(game, participants) for _, game, participants in batch if not tables.note(f"copied:{game.id}")]
    for game, participants in fresh:
        finished = as_finished(game, participants)
        add_game(tables, finished, game.at, tallied=not mark.tallies_copied, imported=game.imported)
        tables.put_note(f"copied:{game.id}", b"1")
    return len(fresh)


def _players_after(tables: SqliteTables, number: int) -> list[_Player]:
    return [
        (
            row,
            key,
            tally,
            imported_parts(tables, key),
            [it for each in tally.clubs if (it := find_club(tables, each))],
        )
        for row, key, tally in tables.tallies_after(number, BATCH)
    ]


def _copy_tallies(tables: Tables, note: str, batch: list[_Player]) -> int:
    mark = _bookmark(tables, note)
    fresh = [row for row in batch if row[0] > mark.player]
    for _, key, tally, imported, clubs in fresh:
        player = player_of(tables, key)
        add_to_tally(tables, player, tally)
        add_keys(tables, player, tally.keys)
        keep_imported(tables, player, imported_parts(tables, player) + imported)
        add_cards(tables, player, tally.recovery_cards)
        for club in clubs:
            carry_over(tables, club, key, player)
    mark = (
        replace(mark, player=max(mark.player, batch[-1][0])) if batch else replace(mark, tallies_copied=True)
    )
    tables.put_note(note, msgspec.json.encode(mark))
    return len(fresh)


def _copy_rooms(tables: Tables, batch: list[tuple[str, bytes, float]]) -> int:
    newer = [(code, state, at) for code, state, at in batch if (tables.room_saved_at(code) or 0) < at]
    for code, state, at in newer:
        tables.put_room(code, state, at)
        tables.index_room(code, [ANYONE])
    return len(newer)
