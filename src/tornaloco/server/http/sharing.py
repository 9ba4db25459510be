"""What only a server can answer: the addresses by which others reach it, and the QR code for a link."""

import asyncio
import re

import segno
from aiohttp import web

from tornaloco.page.assets import release
from tornaloco.protocol.answers import QrCode, ServerView
from tornaloco.protocol.requests import DrawQr
from tornaloco.protocol.routes import ROUTES
from tornaloco.server.addresses import is_this_machine, lan_urls
from tornaloco.server.http.doorway import THROUGH_TUNNEL
from tornaloco.server.http.json_api import read_body, respond
from tornaloco.server.http.keys import CONFIG
from tornaloco.service.request import decode_body
from tornaloco.service.service import Reply

QUIET_MODULES = 4

routes = web.RouteTableDef()


@routes.get("/api/server")
async def describe_server(request: web.Request) -> web.Response:
    config = request.app[CONFIG]
    tunnel = config.tunnel.view if config.tunnel else None
    if request[THROUGH_TUNNEL]:
        bases = [tunnel.address] if tunnel and tunnel.address else []
        return respond(Reply(200, ServerView(release(), bases, lan=False, tunnel=None)))
    bases = [config.public_url] if config.public_url else await _lan_bases(request)
    return respond(Reply(200, ServerView(release(), bases, lan=not config.public_url, tunnel=tunnel)))


@routes.post("/api/qr")
async def draw_qr(request: web.Request) -> web.Response:
    """A POST, because the text may be a secret link, which must stay out of URLs."""
    asked = decode_body(await read_body(request, ROUTES["POST api/qr"].max_bytes), DrawQr)
    matrix = (await asyncio.to_thread(segno.make_qr, asked.text, error="m")).matrix
    path = "".join(
        f"M{run.start() + QUIET_MODULES} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(matrix, start=QUIET_MODULES)
        for run in re.finditer(b"\x01+", row)
    )
    return respond(Reply(200, QrCode(len(matrix) + 2 * QUIET_MODULES, path)))


async def _lan_bases(request: web.Request) -> list[str]:
    """An address that this request came by has been shown to work, unless it only works on this machine."""
    listening = request.get_extra_info("sockname")
    bases = await asyncio.to_thread(lan_urls, request.app[CONFIG].host, listening[1]) if listening else []
    try:
        origin = request.url.origin()
    except ValueError:
        return bases
    return (
        bases if is_this_machine(origin.host or "localhost") else list(dict.fromkeys([f"{origin}/", *bases]))
    )
