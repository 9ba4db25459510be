"""Where a room, which never waits, meets aiohttp, whose every write is a coroutine."""

import asyncio
from collections import deque
from collections.abc import Awaitable


class WriteQueue:
    """One task does the writes of every connection, in order: a task for each costs more than they do."""

    def __init__(self) -> None:
        self._writes: deque[Awaitable[None]] = deque()
        self._writing: asyncio.Task[None] | None = None

    def put(self, write: Awaitable[None]) -> None:
        """The write must not wait for its page, or it would hold up all the others."""
        self._writes.append(write)
        if self._writing is None:
            self._writing = asyncio.create_task(self._write_all())

    async def flush(self) -> None:
        if self._writing:
            await asyncio.wait([self._writing])

    async def _write_all(self) -> None:
        try:
            while self._writes:
                await self._writes.popleft()
        finally:
            self._writing = None
