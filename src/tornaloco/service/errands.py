"""Running an errand in a room, which may be stored, running here, or running on another node."""

import asyncio

from tornaloco.rooms.errands import Errand
from tornaloco.service.rooms import Rooms, TooManyRooms
from tornaloco.service.runner import DONE
from tornaloco.storage import LeaseLost, StorageError

TRIES = 3
"""A room may be on its way out of memory, or from one node to another."""
WAIT_S = 4


class _Messenger:
    """The connection that takes an errand to its room."""

    def __init__(self) -> None:
        self.outcome: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()

    def send(self, text: bytes) -> None:
        pass

    def reveal(self, text: bytes, elapsed_ms: int) -> None:
        pass

    def close(self, text: bytes) -> None:
        if not self.outcome.done():
            self.outcome.set_result(text)


async def run_errand(rooms: Rooms, code: str, errand: Errand) -> bytes | None:
    """The room's answer, once the outcome is stored. None if there is no such room."""
    for _ in range(TRIES):
        try:
            room = await rooms.open(code, even_if_full=True)
        except (TooManyRooms, LeaseLost):
            continue
        if room is None:
            return None
        messenger = _Messenger()
        connection_id = room.join(messenger)
        room.run_errand(connection_id, errand)
        await asyncio.wait([messenger.outcome], timeout=WAIT_S)
        room.leave(connection_id)
        if messenger.outcome.done() and (outcome := messenger.outcome.result()).startswith(DONE):
            return outcome.removeprefix(DONE) or DONE
    raise StorageError("A room did not answer")
