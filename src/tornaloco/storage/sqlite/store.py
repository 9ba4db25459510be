"""The store on SQLite, run inline: it needs no thread, and the event loop waits for the disk."""

from collections.abc import Callable
from pathlib import Path

from tornaloco.storage.base.errors import StorageError
from tornaloco.storage.base.store import Args, T
from tornaloco.storage.sqlite.database import Database
from tornaloco.storage.sqlite.rooms import SqliteRooms
from tornaloco.storage.sqlite.tables import SqliteTables


class SqliteStore(SqliteRooms):
    def __init__(self, data: Path, *, beside_a_server: bool = False) -> None:
        self._database = Database(data, beside_a_server=beside_a_server)
        self.path = self._database.path
        super().__init__(str(self.path))
        self._closed = False

    async def read(self, work: Callable[[SqliteTables, *Args], T], *args: *Args) -> T:
        self._check_open()
        with self._outages.watching():
            return self._database.read(lambda tables: work(tables, *args))

    async def write(self, work: Callable[[SqliteTables, *Args], T], *args: *Args) -> T:
        self._check_open()
        with self._outages.watching():
            return self._database.commit([lambda tables: work(tables, *args)])[0]

    async def close(self) -> None:
        self._closed = True
        self._database.close()

    def _check_open(self) -> None:
        if self._closed:
            raise StorageError(f"{self.path} is closed")
