"""What a server does now and then, unasked."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from time import monotonic

from tornaloco.rules.cards.layout import OPENING
from tornaloco.rules.cards.moves import MOVES
from tornaloco.server import metrics
from tornaloco.server.awake import Awake
from tornaloco.server.config import Config
from tornaloco.server.visitors import Visitors
from tornaloco.service.alarms import now_ms
from tornaloco.service.rooms import Rooms
from tornaloco.storage import StorageError, Store

DAY_S = 86_400
KEEP_ROOMS_S = 7 * DAY_S
"""A room's link works for this long after anything last happened in it."""
PRUNE_EVERY_S = 3600
LOOKS_PER_IDLE_TIME = 6
LAG_SAMPLE_S = 0.25
WARM_UP_REST_S = 0.001
"""A loop that never rests keeps the interpreter's lock from the store's threads."""

log = logging.getLogger(__name__)


async def tend(rooms: Rooms, visitors: Visitors, config: Config) -> None:
    awake = Awake()

    async def look_round() -> None:
        visitors.forget_departed(monotonic())
        await rooms.free_idle()
        awake.set(config.keep_awake and any(runner.room.in_play for runner in rooms.running.values()))

    try:
        await _every(config.idle_room_s / LOOKS_PER_IDLE_TIME, look_round)
    finally:
        awake.set(False)


async def prune(store: Store, config: Config) -> None:
    async def clear_out() -> None:
        now, days = config.wall_clock(), config.keep_games_days
        try:
            await store.prune(now - KEEP_ROOMS_S, None if days is None else now - days * DAY_S)
        except StorageError as error:
            log.warning("Old rooms and games were not cleared: %s", error)

    await _every(PRUNE_EVERY_S, clear_out)


async def warm_up() -> None:
    """Work out where every move leads, a layout at a time, so that no race waits for it."""
    layouts, found = [OPENING], {OPENING.text}
    for layout in layouts:
        for after in map(layout.apply, MOVES):
            if after.text not in found:
                found.add(after.text)
                layouts.append(after)
        await asyncio.sleep(WARM_UP_REST_S)


async def watch_lag() -> None:
    while True:
        asleep_at = now_ms()
        await asyncio.sleep(LAG_SAMPLE_S)
        metrics.LOOP_LAG.observe(max((now_ms() - asleep_at) / 1000 - LAG_SAMPLE_S, 0))


async def _every(period_s: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except Exception:
            log.exception("A chore failed, and will be tried again")
        await asyncio.sleep(period_s)
