"""The rooms that this process runs. Any other stored room is loaded when someone comes for it."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from tornaloco.rooms.connections.codes import CODE_LENGTH, MAX_CODE_LENGTH, new_code
from tornaloco.rooms.room import Room, new_room
from tornaloco.rooms.state import snapshot
from tornaloco.rooms.state.room_state import Mode, RoomState
from tornaloco.rules.ruleset import Ruleset
from tornaloco.service.alarms import Alarms
from tornaloco.service.connection import RoomHandle
from tornaloco.service.environment import Environment
from tornaloco.service.runner import RoomRunner
from tornaloco.storage import StorageError

_TRIES_PER_LENGTH = 2

log = logging.getLogger(__name__)


class TooManyRooms(Exception):
    def __init__(self) -> None:
        super().__init__("the server is running all the rooms that it may")


class Rooms:
    def __init__(self, environment: Environment) -> None:
        self.running: dict[str, RoomRunner] = {}
        self._environment = environment
        self._store = environment.store
        self._config = environment.config
        self._release = environment.release
        self._loading: dict[str, asyncio.Task[RoomRunner | None]] = {}
        self._alarms = Alarms(self._config.clock)
        self._being_made = 0
        self._closed = False

    async def create(
        self, mode: Mode, rules: Ruleset, relaxed: bool, furnish: Callable[[RoomState], None] | None = None
    ) -> tuple[str, str]:
        """A new room's code and its host's token."""
        if self._full:
            raise TooManyRooms
        rng, now = self._config.rng, self._config.wall_clock()
        self._being_made += 1
        try:
            for length in sorted([*range(CODE_LENGTH, MAX_CODE_LENGTH + 1)] * _TRIES_PER_LENGTH):
                fresh, token = new_room(new_code(rng, length), rng, mode=mode, rules=rules, relaxed=relaxed)
                if furnish:
                    furnish(fresh)
                if await self._store.create_room(fresh.code, snapshot.dump(fresh), now):
                    self._start(fresh)
                    return fresh.code, token
        finally:
            self._being_made -= 1
        raise RuntimeError("every room code that was tried is taken")

    async def exists(self, code: str) -> bool:
        return code in self.running or await self._store.has_room(code)

    async def peek(self, code: str) -> RoomState | None:
        """A room's state, without running the room."""
        if code in self.running:
            return self.running[code].room.state
        stored = await self._store.read(lambda tables: tables.room(code))
        try:
            return None if stored is None else snapshot.load(stored)
        except snapshot.UnreadableRoom:
            return None

    async def open(self, code: str, *, even_if_full: bool = False) -> RoomHandle | None:
        """For a connection to join. May raise `TooManyRooms` or `StorageError`."""
        if code in self.running:
            return self.running[code]
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code, even_if_full))
        return await asyncio.shield(self._loading[code])

    def drop(self, code: str) -> None:
        """Forget a room without storing it. Its pages reconnect."""
        if code in self.running:
            self.running[code].stop("restarting")

    async def free_idle(self) -> None:
        idle_before_ms = self._config.clock.now_ms() - self._config.idle_room_s * 1000
        for code in list(self.running):
            runner = self.running.get(code)
            if runner and runner.is_idle and runner.empty_since_ms <= idle_before_ms:
                runner.stop("restarting")
                await self._let_go(code)

    async def close(self) -> None:
        self._closed = True
        running = dict(self.running)
        await asyncio.gather(*(runner.finish() for runner in running.values()))
        await asyncio.gather(*(self._let_go(code) for code in running))

    @property
    def _full(self) -> bool:
        return len(self.running) + self._being_made >= self._environment.max_rooms

    async def _let_go(self, code: str) -> None:
        with suppress(StorageError):  # A lease that is not given back runs out by itself.
            await self._store.release_room(code)

    async def _load(self, code: str, even_if_full: bool) -> RoomRunner | None:
        try:
            stored = await self._store.load_room(code)
            if stored is None:
                return None
            if self._full and not even_if_full:  # Only now: a full node still relays to other nodes' rooms.
                await self._let_go(code)
                raise TooManyRooms
            return self._start(snapshot.load(stored))
        except snapshot.UnreadableRoom as error:
            log.error("A stored room cannot be opened: %s", error)
            return None
        finally:
            del self._loading[code]

    def _start(self, stored: RoomState) -> RoomRunner:
        self.drop(stored.code)
        config, count_slap = self._config, self._environment.metrics.count_slap
        now = config.clock.now_ms()
        room = Room(stored, now, config.pace, config.rng, self._release, count_slap, config.standalone)
        runner = self.running[stored.code] = RoomRunner(room, self._environment, self._alarms, self._forget)
        if self._closed:
            runner.stop("restarting")
        else:
            runner.start()
        return runner

    def _forget(self, runner: RoomRunner) -> None:
        if self.running.get(runner.room.state.code) is runner:
            del self.running[runner.room.state.code]
