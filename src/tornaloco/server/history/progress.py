"""A player's own history: seeing it, moving it to another device, and erasing it."""

from typing import Annotated, get_args

from aiohttp import web
from msgspec import Meta, Struct
from msgspec.structs import asdict

from tornaloco.rules.cards.kinds import Kind
from tornaloco.server.history.access import day_at, now, require_player
from tornaloco.server.history.drills import weakest_kind
from tornaloco.server.http.json_api import ApiError, answer, read_body
from tornaloco.server.http.keys import STORE
from tornaloco.storage.moving import MOVE_CODE_LIFE_S
from tornaloco.storage.progress import KindProgress

routes = web.RouteTableDef()


class MoveWish(Struct):
    code: Annotated[str, Meta(max_length=200)]


@routes.get("/api/progress")
async def show_progress(request: web.Request) -> web.Response:
    progress = await request.app[STORE].progress(require_player(request), day_at(now(request)))
    played = {kind.kind: kind for kind in progress.kinds}
    kinds = [played.get(kind) or KindProgress(kind, 0, None, None) for kind in get_args(Kind)]
    return answer(asdict(progress) | {"kinds": kinds, "drill": weakest_kind(kinds)})


@routes.post("/api/history/offer")
async def offer_history(request: web.Request) -> web.Response:
    code = await request.app[STORE].offer_move(require_player(request), now(request))
    return answer({"code": code, "expires_in_s": MOVE_CODE_LIFE_S}, 201)


@routes.post("/api/history/take")
async def take_history(request: web.Request) -> web.Response:
    player, wish = require_player(request), await read_body(request, MoveWish)
    if not await request.app[STORE].accept_move(wish.code, player, now(request)):
        raise ApiError(404, "bad_move_code", "that link has been used, or has expired")
    return answer({})


@routes.delete("/api/history")
async def erase_history(request: web.Request) -> web.Response:
    await request.app[STORE].erase(require_player(request))
    return answer({})
