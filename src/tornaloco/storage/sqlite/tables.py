"""The tables, in SQL."""

import sqlite3
from collections.abc import Collection
from math import inf
from typing import Any

from tornaloco.storage.base.packing import (
    StoredGame,
    pack_game,
    pack_room,
    pack_tally,
    unpack_game,
    unpack_names,
    unpack_room,
    unpack_tally,
)
from tornaloco.storage.base.tables import Participant, RankedRun
from tornaloco.storage.base.tally import Tally
from tornaloco.storage.sqlite.schema import BAND_MS

GAME = "(SELECT number FROM games WHERE id = ?)"
PLAYER = "(SELECT number FROM players WHERE id = ?)"
RUNS = "SELECT player, name, total_ms, game, at FROM ranked_runs"


class SqliteTables:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def room(self, code: str) -> bytes | None:
        packed = self._value("SELECT packed FROM rooms WHERE code = ?", code)
        return None if packed is None else unpack_room(packed)

    def room_saved_at(self, code: str) -> float | None:
        saved_at: float | None = self._value("SELECT saved_at FROM rooms WHERE code = ?", code)
        return saved_at

    def put_room(self, code: str, state: bytes, now: float) -> None:
        insert = "INSERT INTO rooms VALUES (?, ?, ?)"
        update = "UPDATE SET saved_at = excluded.saved_at, packed = excluded.packed"
        self._run(f"{insert} ON CONFLICT (code) DO {update}", code, now, pack_room(state))

    def drop_rooms(self, before: float, limit: int) -> int:
        old = "SELECT code FROM rooms WHERE saved_at < ? LIMIT ?"
        return self._run(f"DELETE FROM rooms WHERE code IN ({old})", before, limit).rowcount

    def drop_room(self, code: str) -> None:
        self._run("DELETE FROM rooms WHERE code = ?", code)

    def index_room(self, code: str, keys: Collection[str]) -> None:
        self._run("DELETE FROM room_names WHERE room = ?", code)
        insert = "INSERT INTO room_names SELECT ?, code FROM rooms WHERE code = ?"
        self._db.executemany(insert, [(key, code) for key in keys])

    def rooms_naming(self, key: str, limit: int) -> list[str]:
        return self._column("SELECT room FROM room_names WHERE key = ? LIMIT ?", key, limit)

    def has_game(self, game_id: str) -> bool:
        return self._value(f"SELECT {GAME}", game_id) is not None

    def game(self, game_id: str) -> StoredGame | None:
        packed = self._value("SELECT packed FROM games WHERE id = ?", game_id)
        return None if packed is None else unpack_game(packed)

    def names_in(self, game_id: str) -> list[list[str]] | None:
        packed = self._value("SELECT packed FROM games WHERE id = ?", game_id)
        return None if packed is None else unpack_names(packed)

    def participants(self, game_id: str) -> list[Participant]:
        joined = "plays JOIN players ON players.number = player"
        rows = self._run(f"SELECT id, side, member, won FROM {joined} WHERE game = {GAME}", game_id)
        return [Participant(player, side, member, bool(won)) for player, side, member, won in rows]

    def put_game(self, game: StoredGame, participants: list[Participant]) -> None:
        insert = "INSERT INTO games (id, at, packed) VALUES (?, ?, ?)"
        update = "UPDATE SET packed = excluded.packed"
        self._run(f"{insert} ON CONFLICT (id) DO {update}", game.id, game.at, pack_game(game))
        self._run(f"DELETE FROM plays WHERE game = {GAME}", game.id)
        self._db.executemany(
            f"INSERT INTO plays (game, player, side, member, won) VALUES ({GAME}, {PLAYER}, ?, ?, ?)",
            [(game.id, *participant) for participant in participants],
        )

    def drop_game(self, game_id: str) -> None:
        self._run("DELETE FROM games WHERE id = ?", game_id)

    def games_of(self, player: str, limit: int | None = None) -> list[str]:
        joined = "plays JOIN games ON games.number = game"
        return self._column(
            f"SELECT DISTINCT id FROM {joined} WHERE player = {PLAYER} LIMIT ?", player, limit or -1
        )

    def games_before(self, before: float, limit: int) -> list[str]:
        return self._column("SELECT id FROM games WHERE at < ? LIMIT ?", before, limit)

    def hand_over_games(self, giver: str, taker: str) -> None:
        self._run(f"UPDATE plays SET player = {PLAYER} WHERE player = {PLAYER}", taker, giver)

    def tally(self, player: str) -> Tally:
        return unpack_tally(self._value("SELECT tally FROM players WHERE id = ?", player))

    def put_tally(self, player: str, tally: Tally) -> None:
        insert = "INSERT INTO players (id, seen, tally) VALUES (?, ?, ?)"
        update = "UPDATE SET seen = excluded.seen, tally = excluded.tally"
        self._run(f"{insert} ON CONFLICT (id) DO {update}", player, tally.seen, pack_tally(tally))

    def drop_player(self, player: str) -> None:
        self._run("DELETE FROM players WHERE id = ?", player)

    def players_before(self, before: float, limit: int) -> list[str]:
        return self._column("SELECT id FROM players WHERE seen < ? LIMIT ?", before, limit)

    def players_seen(self, after: float, until: float = inf, limit: int = -1) -> list[tuple[str, float]]:
        sql = "SELECT id, seen FROM players WHERE seen > ? AND seen <= ? ORDER BY seen LIMIT ?"
        return self._run(sql, after, until, limit).fetchall()

    def latest_players(self, limit: int) -> list[str]:
        return self._column("SELECT id FROM players ORDER BY seen DESC LIMIT ?", limit)

    def ranked_run(self, day: str, player: str) -> RankedRun | None:
        row = self._run(f"{RUNS} WHERE day = ? AND player = ?", day, player).fetchone()
        return RankedRun(*row) if row else None

    def put_ranked_run(self, day: str, run: RankedRun) -> None:
        self._run("INSERT INTO ranked_runs VALUES (?, ?, ?, ?, ?, ?)", day, *run)

    def drop_ranked_run(self, day: str, player: str) -> None:
        self._run("DELETE FROM ranked_runs WHERE day = ? AND player = ?", day, player)

    def fastest_runs(self, day: str, limit: int) -> list[RankedRun]:
        rows = self._run(f"{RUNS} WHERE day = ? ORDER BY total_ms, player LIMIT ?", day, limit)
        return [RankedRun(*row) for row in rows]

    def count_runs(self, day: str, under_ms: int) -> int:
        band = under_ms // BAND_MS
        whole_bands = "SELECT total(runs) FROM bands WHERE day = ? AND band < ?"
        rest = "SELECT count(*) FROM ranked_runs WHERE day = ? AND total_ms >= ? AND total_ms < ?"
        return int(
            self._value(f"SELECT ({whole_bands}) + ({rest})", day, band, day, band * BAND_MS, under_ms)
        )

    def note(self, name: str) -> bytes | None:
        value: bytes | None = self._value("SELECT value FROM notes WHERE name = ?", name)
        return value

    def put_note(self, name: str, value: bytes) -> None:
        self._run("INSERT OR REPLACE INTO notes VALUES (?, ?)", name, value)

    def drop_note(self, name: str) -> None:
        self._run("DELETE FROM notes WHERE name = ?", name)

    def rooms_after(self, code: str, limit: int) -> list[tuple[str, bytes, float]]:
        sql = "SELECT code, packed, saved_at FROM rooms WHERE code > ? ORDER BY code LIMIT ?"
        return [(found, unpack_room(packed), at) for found, packed, at in self._run(sql, code, limit)]

    def games_after(self, number: int, limit: int) -> list[tuple[int, StoredGame, list[Participant]]]:
        sql = "SELECT number, id, packed FROM games WHERE number > ? ORDER BY number LIMIT ?"
        rows = self._run(sql, number, limit).fetchall()
        return [(found, unpack_game(packed), self.participants(game_id)) for found, game_id, packed in rows]

    def tallies_after(self, number: int, limit: int) -> list[tuple[int, str, Tally]]:
        sql = "SELECT number, id, tally FROM players WHERE number > ? ORDER BY number LIMIT ?"
        return [
            (found, player, unpack_tally(tally)) for found, player, tally in self._run(sql, number, limit)
        ]

    def _run(self, sql: str, *values: object) -> sqlite3.Cursor:
        return self._db.execute(sql, values)

    def _column(self, sql: str, *values: object) -> list[Any]:
        return [value for (value,) in self._run(sql, *values)]

    def _value(self, sql: str, *values: object) -> Any:
        return next(iter(self._column(sql, *values)), None)
