"""What a server does now and then, unasked."""

import asyncio
import logging

from tornaloco.server.awake import Awake
from tornaloco.server.rooms import Rooms
from tornaloco.server.settings import Settings
from tornaloco.storage import StorageError, Store

DAY_S = 86_400
KEEP_ROOMS_S = 7 * DAY_S
"""A room's link works for this long after anything last happened in it."""
PRUNE_EVERY_S = 3600
LOOKS_PER_IDLE_TIME = 6

log = logging.getLogger(__name__)


async def tend_rooms(rooms: Rooms, settings: Settings) -> None:
    awake = Awake()
    try:
        while True:
            await asyncio.sleep(settings.idle_room_s / LOOKS_PER_IDLE_TIME)
            await rooms.free_idle()
            awake.set(settings.keep_awake and any(runner.room.in_play for runner in rooms.running.values()))
    finally:
        awake.set(False)


async def prune(store: Store, settings: Settings) -> None:
    while True:
        now, days = settings.wall_clock(), settings.keep_games_days
        try:
            await store.prune(now - KEEP_ROOMS_S, None if days is None else now - days * DAY_S)
        except StorageError as error:
            log.warning("Old rooms and games were not cleared: %s", error)
        await asyncio.sleep(PRUNE_EVERY_S)
