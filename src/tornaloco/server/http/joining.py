"""The routes that get people into a room: making one, finding one, and the link and QR code to share."""

import asyncio
import re
from time import monotonic
from typing import Annotated

import segno
from aiohttp import web
from msgspec import Meta, Struct

from tornaloco.page.assets import release
from tornaloco.protocol.requests import NewRoom
from tornaloco.rooms.modes.party import Party
from tornaloco.server.addresses import is_this_machine, lan_urls
from tornaloco.server.history import claim_try, solo_plan
from tornaloco.server.http.gate import refuse, try_code, visitor_of
from tornaloco.server.http.json_api import answer, read_body
from tornaloco.server.http.keys import CONFIG, ROOMS
from tornaloco.service.rooms import TooManyRooms

QUIET_MODULES = 4

routes = web.RouteTableDef()


class QrWish(Struct):
    text: Annotated[str, Meta(min_length=1, max_length=300)]


@routes.post("/api/rooms")
async def create_room(request: web.Request) -> web.Response:
    wish = await read_body(request, NewRoom)
    plan = None if wish.mode == "party" else await solo_plan(request, wish)
    try:
        code, token = await request.app[ROOMS].create(plan or Party(), wish.rules, wish.relaxed)
    except TooManyRooms as full:
        raise refuse(request, 503, "too_many_rooms", str(full)) from None
    if plan and plan.day and plan.ranked:
        await claim_try(request, plan.day, code)
    visitor_of(request).has_tried(code, True, monotonic())
    return answer({"code": code, "token": token}, 201)


@routes.get("/api/rooms/{code}")
async def find_room(request: web.Request) -> web.Response:
    code, _ = await try_code(request, request.app[ROOMS].exists)
    return answer({"code": code})


@routes.get("/api/server")
async def describe_server(request: web.Request) -> web.Response:
    settings = request.app[CONFIG]
    bases = [settings.public_url] if settings.public_url else _lan_bases(request)
    return answer({"release": release(), "bases": bases, "lan": not settings.public_url})


@routes.post("/api/qr")
async def draw_qr(request: web.Request) -> web.Response:
    """A POST, because the text may be a secret link, which must stay out of URLs."""
    wish = await read_body(request, QrWish)
    matrix = (await asyncio.to_thread(segno.make_qr, wish.text, error="m")).matrix
    path = "".join(
        f"M{run.start() + QUIET_MODULES} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(matrix, start=QUIET_MODULES)
        for run in re.finditer(b"\x01+", row)
    )
    return answer({"size": len(matrix) + 2 * QUIET_MODULES, "path": path})


def _lan_bases(request: web.Request) -> list[str]:
    """An address that this request came by has been shown to work, unless it only works on this machine."""
    listening = request.get_extra_info("sockname")
    bases = lan_urls(request.app[CONFIG].host, listening[1]) if listening else []
    try:
        origin = request.url.origin()
    except ValueError:
        return bases
    return (
        bases if is_this_machine(origin.host or "localhost") else list(dict.fromkeys([f"{origin}/", *bases]))
    )
