"""The store on SQLite: one thread writes and another reads, so the event loop never waits for the disk."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TypeVar

from tornaloco.rooms.base.finished import FinishedGame
from tornaloco.storage import games
from tornaloco.storage.errors import StorageError
from tornaloco.storage.sqlite import folder, schema
from tornaloco.storage.sqlite.tables import SqliteTables
from tornaloco.storage.sqlite.writer import Writer
from tornaloco.storage.store import Store

T = TypeVar("T")


class SqliteStore(Store):
    def __init__(self, data: Path) -> None:
        self.path = data / folder.DATABASE_NAME
        self._closed = False
        try:
            with ExitStack() as opened:
                opened.enter_context(closing(folder.lock(data)))
                folder.inspect(self.path)
                writing = opened.enter_context(closing(folder.connect(self.path)))
                schema.upgrade(writing)
                # A read-only file opens without a word, so try a write.
                writing.executescript("BEGIN; DELETE FROM notes WHERE 0; ROLLBACK")
                self._reading = opened.enter_context(closing(folder.connect(self.path)))
                self._reader = opened.enter_context(ThreadPoolExecutor(1, "sqlite-reader"))
                self._writer = Writer(writing, self.path)
                opened.callback(self._writer.finish)
                self._opened = opened.pop_all()
        except (sqlite3.Error, OSError) as error:
            raise folder.explain(error, self.path) from error

    async def create_room(self, code: str, state: bytes, now: float) -> bool:
        def create(tables: SqliteTables) -> bool:
            if free := tables.room_saved_at(code) is None:
                tables.put_room(code, state, now)
            return free

        return await self.write(create)

    async def load_room(self, code: str) -> bytes | None:
        return await self.read(lambda tables: tables.room(code))

    async def save_room(self, code: str, state: bytes, finished: Sequence[FinishedGame], now: float) -> None:
        def save(tables: SqliteTables) -> None:
            tables.put_room(code, state, now)
            for game in finished:
                games.add(tables, game, now)

        await self.write(save)

    async def release_room(self, code: str) -> None:
        """The lock on the folder is a lease on every room in it, so there is nothing to give back."""

    async def read(self, work: Callable[[SqliteTables], T]) -> T:
        self._check_open()
        return await asyncio.wrap_future(self._reader.submit(self._snapshot, work))

    async def write(self, work: Callable[[SqliteTables], T]) -> T:
        self._check_open()
        return await asyncio.wrap_future(self._writer.submit(work))

    async def close(self) -> None:
        self._closed = True
        await asyncio.to_thread(self._opened.close)

    def _check_open(self) -> None:
        if self._closed:
            raise StorageError(f"{self.path} is closed")

    def _snapshot(self, work: Callable[[SqliteTables], T]) -> T:
        try:
            with self._reading:
                self._reading.execute("BEGIN")
                return work(SqliteTables(self._reading))
        except sqlite3.Error as error:
            explained = folder.explain(error, self.path)
            if isinstance(explained, folder.Damaged):
                self._writer.refusal = explained
            raise explained from error
