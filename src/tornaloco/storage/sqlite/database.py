"""An open data folder. Every call blocks."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import TypeVar

from tornaloco.storage.base.errors import StorageError
from tornaloco.storage.sqlite import folder, schema
from tornaloco.storage.sqlite.tables import SqliteTables

T = TypeVar("T")


class Database:
    """It has one connection to read and one to write, so that each can be given a thread."""

    def __init__(self, data: Path, *, beside_a_server: bool = False) -> None:
        """A command that changes a few rows may work `beside_a_server`, and then never upgrades."""
        self.path = data / folder.DATABASE_NAME
        self._damage: folder.Damaged | None = None
        """Once there is any, nothing more is written."""
        with self._explaining_errors(), ExitStack() as opened:
            if not beside_a_server:
                opened.enter_context(closing(folder.lock(data)))
            folder.inspect(self.path)
            self._writing = opened.enter_context(closing(folder.connect(self.path)))
            if beside_a_server and schema.version_of(self._writing) < len(schema.STEPS):
                raise StorageError(f"{self.path} is from an older release: start this release's server first")
            schema.upgrade(self._writing)
            # A read-only file opens without a word, so try a write.
            self._writing.executescript("BEGIN; DELETE FROM notes WHERE 0; ROLLBACK")
            self._reading = opened.enter_context(closing(folder.connect(self.path)))
            files = [self.path] if beside_a_server else [self.path, data / folder.LOCK_NAME]
            self._inodes = {file: file.stat().st_ino for file in files}
            self._opened = opened.pop_all()

    def read(self, work: Callable[[SqliteTables], T]) -> T:
        with self._explaining_errors(), self._reading:
            self._reading.execute("BEGIN")
            return work(SqliteTables(self._reading))

    def commit(self, works: Sequence[Callable[[SqliteTables], T]]) -> list[T]:
        """All in one transaction, and so with one flush to disk."""
        if self._damage:
            raise StorageError(str(self._damage))
        with self._explaining_errors(), self._writing:
            self._writing.execute("BEGIN IMMEDIATE")
            results = [work(SqliteTables(self._writing)) for work in works]
            self._check_the_files()
        return results

    def close(self) -> None:
        self._opened.close()

    def _check_the_files(self) -> None:
        """Writing to a deleted database saves nothing, and a deleted lock lets a second server in."""
        for file, inode in self._inodes.items():
            if not file.exists() or file.stat().st_ino != inode:
                raise StorageError(f"{file} was moved or deleted while in use: restart the server")

    @contextmanager
    def _explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            explained = folder.explain(error, self.path)
            if isinstance(explained, folder.Damaged):
                self._damage = explained
            raise explained from error
