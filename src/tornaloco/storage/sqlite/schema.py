"""The schema, as the steps that build it. A released step never changes: add another."""

import sqlite3
from contextlib import closing

APPLICATION_ID = int.from_bytes(b"Trnl")
BAND_MS = 250
"""The width of a leaderboard band. The first step's triggers depend on it."""

STEPS = [
    f"""
    CREATE TABLE rooms (code TEXT PRIMARY KEY, saved_at REAL NOT NULL, packed BLOB NOT NULL);
    CREATE INDEX rooms_by_age ON rooms (saved_at);

    CREATE TABLE games (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        at REAL NOT NULL,
        packed BLOB NOT NULL
    );
    CREATE INDEX games_by_age ON games (at);

    CREATE TABLE players (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        id TEXT NOT NULL UNIQUE,
        seen REAL NOT NULL,
        tally BLOB NOT NULL
    );
    CREATE INDEX players_by_age ON players (seen);

    CREATE TABLE plays (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        side INTEGER NOT NULL,
        member INTEGER NOT NULL,
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        won INTEGER NOT NULL,
        PRIMARY KEY (game, side, member)
    ) WITHOUT ROWID;
    CREATE INDEX plays_by_player ON plays (player);

    CREATE TABLE ranked_runs (
        day TEXT NOT NULL,
        player TEXT NOT NULL,
        name TEXT NOT NULL,
        total_ms INTEGER NOT NULL,
        game TEXT NOT NULL,
        at REAL NOT NULL,
        PRIMARY KEY (day, player)
    ) WITHOUT ROWID;
    CREATE INDEX ranked_runs_by_time ON ranked_runs (day, total_ms);

    -- How many runs fall in each band of time, so that a rank needs no count of a busy day's runs.
    CREATE TABLE bands (
        day TEXT NOT NULL,
        band INTEGER NOT NULL,
        runs INTEGER NOT NULL,
        PRIMARY KEY (day, band)
    ) WITHOUT ROWID;
    CREATE TRIGGER run_added AFTER INSERT ON ranked_runs BEGIN
        INSERT INTO bands VALUES (new.day, new.total_ms / {BAND_MS}, 1)
        ON CONFLICT (day, band) DO UPDATE SET runs = runs + 1;
    END;
    CREATE TRIGGER run_dropped AFTER DELETE ON ranked_runs BEGIN
        UPDATE bands SET runs = runs - 1 WHERE day = old.day AND band = old.total_ms / {BAND_MS};
        DELETE FROM bands WHERE day = old.day AND band = old.total_ms / {BAND_MS} AND runs = 0;
    END;

    CREATE TABLE notes (name TEXT PRIMARY KEY, value BLOB NOT NULL) WITHOUT ROWID;
    INSERT INTO notes VALUES ('identity', randomblob(16));
    """,
    """
    -- No table changes. Rooms, games and tallies name their rules, which a release of schema 1 cannot read.
    """,
    """
    CREATE TABLE room_names (
        key TEXT NOT NULL,
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        PRIMARY KEY (key, room)
    ) WITHOUT ROWID;
    CREATE INDEX room_names_by_room ON room_names (room);
    INSERT INTO room_names SELECT '?', code FROM rooms;
    DELETE FROM notes WHERE name GLOB 'move:*';
    """,
    """
    -- No table changes. A release of schema 3 cannot read a crowd's game, and would lose a player's clubs.
    """,
]


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def tables_in(db: sqlite3.Connection) -> set[str]:
    return {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}


def tables_at(version: int) -> set[str]:
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(";".join(STEPS[:version]))
        return tables_in(db)


def upgrade(db: sqlite3.Connection) -> None:
    """Each step commits together with its version, so an interrupted upgrade goes on where it stopped."""
    for version in range(version_of(db), len(STEPS)):
        db.executescript(
            f"BEGIN IMMEDIATE; {STEPS[version]};"
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version + 1}; COMMIT;"
        )
