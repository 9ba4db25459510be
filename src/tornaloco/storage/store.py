"""The one interface to storage.

Any call may raise `StorageError`. A call that returns has stored what it was given; one that raises may or
may not have. `now` is wall-clock seconds, a `day` is an ISO date, and a `player` is the fingerprint of a
history key.
"""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import TypeVar

from tornaloco.rooms.base.finished import FinishedGame
from tornaloco.storage import daily, games, moving
from tornaloco.storage.daily import Leaderboard
from tornaloco.storage.packing import StoredGame
from tornaloco.storage.progress import Progress, progress_of
from tornaloco.storage.tables import Tables

T = TypeVar("T")
Work = Callable[[Tables], T]


class Store(ABC):
    """A database supplies rooms and transactions. History is written once, on top of those."""

    @abstractmethod
    async def create_room(self, code: str, state: bytes, now: float) -> bool:
        """False if the code is taken."""

    @abstractmethod
    async def load_room(self, code: str) -> bytes | None:
        """Fetch a room in order to run it. Raises `LeaseLost` if another node runs it."""

    @abstractmethod
    async def save_room(self, code: str, state: bytes, finished: Sequence[FinishedGame], now: float) -> None:
        """All or nothing, and safe to repeat. Raises `LeaseLost` if another node has taken the room."""

    @abstractmethod
    async def release_room(self, code: str) -> None:
        """Stop running a room. It stays stored."""

    @abstractmethod
    async def read(self, work: Work[T]) -> T: ...

    @abstractmethod
    async def write(self, work: Work[T]) -> T:
        """Run `work` as one transaction, off the event loop. It may be run more than once."""

    @abstractmethod
    async def close(self) -> None: ...

    async def has_room(self, code: str) -> bool:
        return await self.read(lambda tables: tables.room_saved_at(code) is not None)

    async def game(self, game_id: str) -> StoredGame | None:
        return await self.read(lambda tables: tables.game(game_id)) if game_id.isascii() else None

    async def progress(self, player: str, today: str) -> Progress:
        return await self.read(lambda tables: progress_of(tables.tally(player), today))

    async def daily_secret(self) -> bytes:
        """Made on first use, and never changed."""
        stored = await self.read(lambda tables: tables.note(daily.SECRET_NOTE))
        return stored or await self.write(lambda tables: daily.keep_secret(tables, secrets.token_bytes(32)))

    async def claim_daily(self, player: str, day: str, code: str, now: float) -> str:
        """Claim a day's one ranked try for a new room. Returns the room that has the try: `code` if won."""
        return await self.write(lambda tables: daily.claim(tables, player, day, code, now))

    async def has_finished_daily(self, player: str, day: str) -> bool:
        return await self.read(lambda tables: day in tables.tally(player).days)

    async def leaderboard(self, day: str, player: str | None, size: int = 20) -> Leaderboard:
        return await self.read(lambda tables: daily.leaderboard(tables, day, player, size))

    async def offer_move(self, player: str, now: float) -> str:
        """A code that moves this history once, within `MOVE_CODE_LIFE_S`. It cancels any earlier code."""
        code = secrets.token_urlsafe(16)
        await self.write(lambda tables: moving.offer(tables, player, code, now))
        return code

    async def accept_move(self, code: str, player: str, now: float) -> bool:
        """Merge the offered history into this player's. False if the code is unknown, used or expired."""
        return await self.write(lambda tables: moving.accept(tables, code, player, now))

    async def erase(self, player: str) -> None:
        """Forget a player. Games shared with other people stay, without this player's name."""
        while await self.write(lambda tables: games.erase_some(tables, player)):
            pass

    async def prune(self, rooms_before: float, games_before: float | None) -> None:
        """Drop rooms last saved before one time, and games and players last seen before another."""
        while await self.write(lambda tables: tables.drop_rooms(rooms_before, games.BATCH)):
            pass
        if games_before is not None:
            while await self.write(lambda tables: games.prune_some(tables, games_before)):
                pass
