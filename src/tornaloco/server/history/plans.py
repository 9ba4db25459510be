"""From a wish for a solo room to the plan that the room referees."""

import hmac

from aiohttp import web

from tornaloco.rooms.solo import SoloPlan
from tornaloco.rules.record import SEED_BITS
from tornaloco.server.history.access import day_at, now, open_run, require_player
from tornaloco.server.json_api import ApiError
from tornaloco.server.keys import STORE
from tornaloco.server.wish import RoomWish


async def solo_plan(request: web.Request, wish: RoomWish, code: str) -> SoloPlan:
    """`code` is the room's, which is about to be made."""
    if wish.mode == "daily":
        return await _daily_plan(request, code)
    if wish.mode == "challenge":
        if not wish.game:
            raise ApiError(400, "malformed", "a challenge needs a finished run's id in `game`")
        run = await open_run(request, wish.game)
        return SoloPlan("challenge", run.record.spicy, day=run.day, ghost=run.record, ghost_game=run.id)
    if wish.mode == "drill":
        if not wish.drill:
            raise ApiError(400, "malformed", "a drill needs a kind of card in `drill`")
        return SoloPlan("drill", drill=wish.drill)
    return SoloPlan("sprint", wish.spicy)


def daily_seed(secret: bytes, day: str) -> int:
    """One way only: a game file holds its seed, and must say nothing of tomorrow's."""
    return int.from_bytes(hmac.digest(secret, day.encode(), "sha256")) % (1 << SEED_BITS)


async def _daily_plan(request: web.Request, code: str) -> SoloPlan:
    """The try is spent when its room is made, and practice opens only once it is finished."""
    store, player, moment = request.app[STORE], require_player(request), now(request)
    day = day_at(moment)
    seed = daily_seed(await store.daily_secret(), day)
    ranked = not await store.has_finished_daily(player, day)
    if ranked and await store.claim_daily(player, day, code, moment) != code:
        raise ApiError(409, "daily_started", "today's ranked try is under way in another room")
    return SoloPlan("daily", seed=seed, day=day, ranked=ranked)
