"""What the worker calls: it starts the service, and passes it the page's requests and connections."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Literal, TypeVar

from msgspec.json import encode

from tornaloco.pocket.connection import PocketConnection, Socket
from tornaloco.protocol.notices import Bye
from tornaloco.protocol.reasons import ByeReason
from tornaloco.rooms.connections.codes import read_code
from tornaloco.rules.cards.layout import OPENING
from tornaloco.rules.cards.par import solve
from tornaloco.rules.cards.tornado import Tornado
from tornaloco.service.environment import Environment, ServiceConfig
from tornaloco.service.request import Caller
from tornaloco.service.rooms import TooManyRooms
from tornaloco.service.service import Service
from tornaloco.storage import StorageError, Store
from tornaloco.storage.sqlite.shelved import NewerData, Shelf, ShelvedStore

MAX_ROOMS = 100
"""In memory. A room leaves it a minute after its player does."""
WARM_UP_AFTER_S = 1
CHORES_EVERY_S = 30

T = TypeVar("T")
log = logging.getLogger(__name__)


class Host:
    def __init__(self, store: Store, release: str, config: ServiceConfig) -> None:
        self.service = Service(Environment(store, config, _NoMetrics(), _run_at_once, release, MAX_ROOMS))
        self._chores = asyncio.create_task(self._do_chores())

    async def answer(self, method: str, path: str, body: memoryview, key: str) -> tuple[int, str]:
        """The status and the JSON that a server would send."""
        reply = await self.service.answer(method, path, bytes(body), Caller.with_key(key))
        return reply.status, reply.json().decode()

    async def connect(self, code: str, socket: Socket) -> PocketConnection | None:
        """If it cannot, it tells the socket why and closes it."""
        reason: ByeReason = "no_room"
        try:
            if room := await self.service.rooms.open(read_code(code) or ""):
                return PocketConnection(socket, room, self.service.environment.config.clock)
        except (TooManyRooms, StorageError):
            reason = "busy"
        except Exception:
            log.exception("A room failed as it was opened")
            reason = "room_fault"
        socket.notice(encode(Bye(reason)).decode())
        socket.closed()
        return None

    async def _do_chores(self) -> None:
        """Not at once, when a player is waiting for a game. A visit is short, so one pruning is enough."""
        await asyncio.sleep(WARM_UP_AFTER_S)
        solve(OPENING, Tornado.parse("1"))  # The first call builds par's tables, which would hold up a card.
        await asyncio.sleep(CHORES_EVERY_S)
        await self.service.prune()
        while True:
            await self.service.rooms.free_idle()
            await asyncio.sleep(CHORES_EVERY_S)


async def open_host(
    shelf: Shelf, shelved: memoryview, release: str, config: ServiceConfig | None = None
) -> Host | Literal["newer_data", "no_room", "failed"]:
    """The host, or the reason to give the player."""
    try:
        store = await ShelvedStore.open(shelf, bytes(shelved))
    except StorageError as error:
        log.error("%s", error)
        if isinstance(error, NewerData):
            return "newer_data"
        return "no_room" if error.trouble == "full" else "failed"
    return Host(store, release, replace(config or ServiceConfig(), standalone=True))


async def _run_at_once(work: Callable[[], T]) -> T:
    return work()


class _NoMetrics:
    def _ignore(self, *_: object, **__: object) -> None:
        """There is no operator to count for."""

    count_slap = count_save = count_refusal = count_bye = count_missing_hello = count_room_fault = _ignore
