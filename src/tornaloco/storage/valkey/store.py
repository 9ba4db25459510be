"""The store on Valkey. Transactions run on a few threads, each with its own connection."""

import asyncio
import secrets
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from typing import Any

from valkey import ConnectionPool, exceptions

from tornaloco.storage.base.errors import LeaseLost, StorageError
from tornaloco.storage.base.outages import Outages
from tornaloco.storage.base.store import Args, Store, T, Write
from tornaloco.storage.valkey import leases
from tornaloco.storage.valkey.address import TIMEOUT_S, Address
from tornaloco.storage.valkey.leases import Lease
from tornaloco.storage.valkey.tables import ValkeyTables
from tornaloco.storage.valkey.transaction import Transaction

SCHEMA = 4
"""docs/storage.md says what each adds."""
SAFE_SETTINGS = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction"}
THREADS = 4
MAX_ATTEMPTS = 50
"""Of a transaction whose keys others keep changing."""


class ValkeyStore(Store):
    def __init__(self, url: str) -> None:
        self.address = Address(url)
        self.node = secrets.token_hex(6)
        self._held: dict[str, Lease] = {}
        self._lease_numbers = count(1)
        self._timed_out_at = 0.0
        self._closed = False
        self._outages = Outages(str(self.address))
        self._threads = ThreadPoolExecutor(THREADS, "valkey")
        pool: Any = ConnectionPool
        timeouts = {"socket_timeout": TIMEOUT_S, "socket_connect_timeout": TIMEOUT_S}
        self._pool = pool.from_url(self.address.url, **self.address.arguments, **timeouts)
        self._transact(self._check_schema, time.monotonic())

    async def create_room(self, code: str, state: bytes, now: float) -> bool:
        lease = self._new_lease()

        def create(tables: ValkeyTables) -> bool:
            if tables.room_saved_at(code) is not None:
                return False
            tables.put_room(code, state, now)
            leases.grant(tables.keys, code, lease)
            return True

        if created := await self.write(create):
            self._held[code] = lease
            self._outages.room_was_stored()
        return created

    async def load_room(self, code: str) -> bytes | None:
        lease = self._new_lease()
        state = await self.write(lambda tables: leases.take(tables.keys, code, lease))
        if state is not None:
            self._held[code] = lease
        return state

    async def save_room(self, code: str, state: bytes, writes: Sequence[Write], now: float) -> None:
        lease = self._held.get(code)

        def save(tables: ValkeyTables) -> None:
            if lease is None or leases.lease_on(tables.keys, code) != lease:
                raise LeaseLost(code)
            tables.put_room(code, state, now)
            for write in writes:
                write(tables)

        try:
            await self.write(save)
        except LeaseLost:
            if self._held.get(code) == lease:
                self._held.pop(code, None)
            raise
        self._outages.room_was_stored()

    async def release_room(self, code: str) -> None:
        if lease := self._held.pop(code, None):
            await self.write(lambda tables: leases.release(tables.keys, code, lease))

    async def risks(self) -> list[str]:
        """The settings under which Valkey may lose what it has acknowledged, if it will tell."""

        def ask(tables: ValkeyTables) -> list[str]:
            found = {name: tables.keys.setting(name) for name in SAFE_SETTINGS}
            return [
                f"{self.address} has `{name} {found[name]}`, and can lose results without `{name} {safe}`"
                for name, safe in SAFE_SETTINGS.items()
                if found[name] not in (safe, None)
            ]

        try:
            return await self._in_a_thread(ask)
        except StorageError:  # Hosted services often forbid CONFIG.
            return []

    async def write(self, work: Callable[[ValkeyTables, *Args], T], *args: *Args) -> T:
        if self._closed:
            raise StorageError(f"The connection to {self.address} is closed")
        with self._outages.watching():
            return await self._in_a_thread(lambda tables: work(tables, *args))

    async def read(self, work: Callable[[ValkeyTables, *Args], T], *args: *Args) -> T:
        return await self.write(work, *args)

    async def close(self) -> None:
        with suppress(StorageError):  # The leases will then run out by themselves.
            await self.write(lambda tables: tables.keys.set(leases.node_key(self.node), None))
        self._closed = True
        await asyncio.to_thread(self._threads.shutdown)
        self._pool.disconnect()

    async def _in_a_thread(self, work: Callable[[ValkeyTables], T]) -> T:
        return await asyncio.wrap_future(self._threads.submit(self._transact, work, time.monotonic()))

    def _new_lease(self) -> Lease:
        return Lease(self.node, next(self._lease_numbers))

    def _check_schema(self, tables: ValkeyTables) -> None:
        version = tables.keys.get("schema")
        if version in (None, b"1", b"2"):
            tables.index_every_room_as_unread()
        if version in (None, b"1", b"2", b"3"):
            tables.keys.set("schema", b"%d" % SCHEMA)
        elif version != b"%d" % SCHEMA:
            raise StorageError(
                f"{self.address} is from a newer release (schema {version.decode(errors='replace')}; "
                f"this one knows {SCHEMA}) and was left as it is: upgrade Tornaloco"
            )

    def _transact(self, work: Callable[[ValkeyTables], T], asked_at: float) -> T:
        if asked_at < self._timed_out_at:  # Or a long queue would wait out one timeout after another.
            raise StorageError(f"Cannot use {self.address}: it does not answer")
        try:
            for _ in range(MAX_ATTEMPTS):
                committed, result = self._attempt(work)
                if committed:
                    return result
        except (exceptions.ValkeyError, OSError) as error:
            if isinstance(error, exceptions.TimeoutError):
                self._timed_out_at = time.monotonic()
            raise self.address.explain(error) from error
        raise StorageError(f"Cannot use {self.address}: other nodes keep changing the same keys")

    def _attempt(self, work: Callable[[ValkeyTables], T]) -> tuple[bool, T]:
        connection = self._pool.get_connection("MULTI")
        try:
            keys = Transaction(connection)
            try:
                result = work(ValkeyTables(keys))
            except exceptions.ConnectionError:
                # Valkey's `timeout` can close a connection just after the pool has checked it.
                connection.disconnect()
                keys = Transaction(connection)
                result = work(ValkeyTables(keys))
            return keys.commit(), result
        except LeaseLost:  # An everyday answer, so the connection is worth keeping.
            Transaction(connection).commit()
            raise
        except BaseException:
            connection.disconnect()  # It may have keys watched, or replies unread.
            raise
        finally:
            self._pool.release(connection)
