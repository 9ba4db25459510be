"""Opening the data folder: one server at a time, and never a write to a database that looks wrong."""

import errno
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from tornaloco.storage.base.errors import StorageError
from tornaloco.storage.sqlite import schema

DATABASE_NAME = "tornaloco.db"
LOCK_NAME = "server.lock"
MIN_PAGE_BYTES = 512
FULLY_CHECKED_BYTES = 16 * 2**20
"""Past this, only the length and the start of each table are checked, so that start-up stays quick."""


class Damaged(StorageError):
    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(
            f"{path} is damaged ({cause}) and was left as it is: restore a backup, or move it away"
        )


def explain(error: sqlite3.Error | OSError, path: Path) -> StorageError:
    if isinstance(error, OSError):
        name, cause = errno.errorcode.get(error.errno or 0, ""), error.strerror
    else:
        name, cause = getattr(error, "sqlite_errorname", ""), str(error)
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return Damaged(path, cause)
    if name in ("ENOSPC", "EDQUOT", "SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE"):
        return StorageError(f"Cannot save to {path}: the disk is full or failing ({cause})", "full")
    if isinstance(error, OSError) or name.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_PERM")):
        return StorageError(f"Cannot write in {path.parent} ({cause}): choose another folder with --data")
    return StorageError(f"Cannot use {path}: {cause}")


def lock(folder: Path) -> sqlite3.Connection:
    """Hold the folder until the result is closed.

    SQLite's own file lock serves: it works on every system, and dies with its process.
    """
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    held = sqlite3.connect(folder / LOCK_NAME, timeout=0, isolation_level=None, check_same_thread=False)
    try:
        # A read-only file would pass for locked, so try a write, which is never committed.
        held.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE; PRAGMA user_version = 1")
    except sqlite3.Error as error:
        held.close()
        if error.sqlite_errorname == "SQLITE_BUSY":
            advice = "stop it, or choose another folder with --data"
            raise StorageError(f"Another Tornaloco server is using {folder}: {advice}") from None
        raise explain(error, folder / LOCK_NAME) from error
    return held


def inspect(path: Path) -> None:
    """Raise unless the database is new, or ours and sound. Neither it nor its log changes by a byte."""
    size, log_size = _size(path), _size(path.with_name(f"{path.name}-wal"))
    if size == 0:
        if log_size:
            raise Damaged(path, "it is missing or empty, but its -wal file is not")
        return
    if size % MIN_PAGE_BYTES and not log_size:  # SQLite would take the missing bytes for zeros.
        raise Damaged(path, "it ends in the middle of a page")
    # An ordinary connection would fold the log into the database when it closes.
    uri = f"file:{quote(bytes(path.resolve()))}?{'mode=ro' if log_size else 'immutable=1'}"
    with closing(sqlite3.connect(uri, uri=True)) as db:
        tables = schema.tables_in(db)
        if tables and db.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID:
            raise StorageError(f"{path} is not a Tornaloco database, and was left as it is")
        if (version := schema.version_of(db)) > len(schema.STEPS):
            raise StorageError(
                f"{path} is from a newer release (schema {version}; this one knows {len(schema.STEPS)}) "
                "and was left as it is: upgrade Tornaloco"
            )
        if missing := schema.tables_at(version) - tables:
            raise Damaged(path, f"it has no table {min(missing)}")
        if size <= FULLY_CHECKED_BYTES:
            (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
            if verdict != "ok":
                raise Damaged(path, verdict.splitlines()[-1])
        for table in schema.tables_at(version):
            db.execute(f"SELECT * FROM {table} LIMIT 1").fetchone()


def connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        db.executescript(
            """
            PRAGMA page_size = 8192;  -- Several games to a page, so that little of it is wasted.
            PRAGMA journal_mode = WAL;
            PRAGMA journal_size_limit = 16777216;
            PRAGMA synchronous = FULL;
            PRAGMA fullfsync = ON;  -- On macOS, a plain fsync stops at the drive's cache.
            PRAGMA secure_delete = ON;
            PRAGMA foreign_keys = ON;
            """
        )
    except sqlite3.Error:
        db.close()
        raise
    return db


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
