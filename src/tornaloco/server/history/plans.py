"""From a wish for a solo room to the plan that the room referees."""

import hmac

from aiohttp import web

from tornaloco.protocol.requests import NewRoom
from tornaloco.rooms.modes.solo import SoloRun
from tornaloco.rules.play.record import SEED_BITS
from tornaloco.server.history.access import day_at, now, open_run, require_player
from tornaloco.server.http.json_api import ApiError
from tornaloco.server.http.keys import STORE


async def solo_plan(request: web.Request, wish: NewRoom) -> SoloRun:
    if wish.mode == "daily":
        return await _daily_plan(request)
    if wish.mode == "challenge":
        if not wish.game:
            raise ApiError(400, "malformed", "a challenge needs a finished run's id in `game`")
        run = await open_run(request, wish.game)
        return SoloRun("challenge", day=run.day, ghost=run.record, ghost_game=run.id)
    if wish.mode == "drill":
        if not wish.drill:
            raise ApiError(400, "malformed", "a drill needs a kind of card in `drill`")
        return SoloRun("drill", drill=wish.drill)
    return SoloRun("sprint")


def daily_seed(secret: bytes, day: str) -> int:
    """One way only: a game file holds its seed, and must say nothing of tomorrow's."""
    return int.from_bytes(hmac.digest(secret, day.encode(), "sha256")) % (1 << SEED_BITS)


async def claim_try(request: web.Request, day: str, code: str) -> None:
    """Spend the player's one ranked try on a room just made. Of two made at once, one gets it."""
    if await request.app[STORE].claim_daily(require_player(request), day, code, now(request)) != code:
        raise _under_way()


async def _daily_plan(request: web.Request) -> SoloRun:
    """Practice opens only once the ranked try is finished."""
    store, day = request.app[STORE], day_at(now(request))
    progress = await store.progress(require_player(request), day)
    if progress.daily_room and not progress.finished_today:
        raise _under_way()
    seed = daily_seed(await store.daily_secret(), day)
    return SoloRun("daily", seed=seed, day=day, ranked=not progress.finished_today)


def _under_way() -> ApiError:
    return ApiError(409, "daily_started", "today's ranked try is under way in another room")
