"""The requests that the service answers, and what HTTP and the limits add to a few of them."""

from time import monotonic

from aiohttp import web

from tornaloco.protocol.answers import ErrorAnswer, RoomMade
from tornaloco.protocol.requests import MAX_UPLOAD_BYTES
from tornaloco.protocol.routes import ROUTES
from tornaloco.server.http.gate import try_code, visitor_of, warn_of
from tornaloco.server.http.json_api import MAX_BODY_BYTES, read_body, respond
from tornaloco.server.http.keys import ROOMS, SERVICE
from tornaloco.service.request import Caller
from tornaloco.service.service import HANDLERS


def _route(name: str) -> web.RouteDef:
    method, path = name.split()
    shape = ROUTES[name].body

    async def serve(request: web.Request) -> web.Response:
        if "code" in request.match_info:
            await try_code(request, request.app[ROOMS].exists)
        limit = MAX_UPLOAD_BYTES if shape is bytes else MAX_BODY_BYTES
        body = await read_body(request, limit) if shape else b""
        reply = await request.app[SERVICE].answer(
            method, request.rel_url.raw_path[1:], body, _caller(request)
        )
        response = respond(reply)
        match reply.answer:
            case RoomMade(code):
                visitor_of(request).has_tried(code, True, monotonic())
            case ErrorAnswer("too_many_rooms" as reason, detail):
                warn_of(request, reason, detail)
            case bytes():
                file_name = f"tornaloco-{request.match_info['id']}.json"
                response.headers["Content-Disposition"] = f'attachment; filename="{file_name}"'
        return response

    return web.route(method, f"/{path}", serve)


def _caller(request: web.Request) -> Caller:
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    return Caller.with_key(key) if scheme == "Bearer" else Caller()


routes = [_route(name) for name in HANDLERS]
