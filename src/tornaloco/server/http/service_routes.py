"""The requests that the service answers, and what HTTP and the limits add to a few of them."""

from time import monotonic

from aiohttp import web

from tornaloco.protocol.answers import DeviceProfiles, ErrorAnswer, ProfileView, RoomMade
from tornaloco.protocol.club_answers import ClubTicket
from tornaloco.protocol.requests import Device, RedeemCard
from tornaloco.protocol.routes import ROUTES
from tornaloco.server.http.callers import caller_of, remember
from tornaloco.server.http.gate import try_code, visitor_of, warn_of
from tornaloco.server.http.json_api import read_body, respond
from tornaloco.server.http.keys import ROOMS, SERVICE
from tornaloco.service.profile_requests import keys_on
from tornaloco.service.request import decode_body
from tornaloco.service.service import HANDLERS


def _route(name: str) -> web.RouteDef:
    method, path = name.split()
    shape, _, max_bytes = ROUTES[name]

    async def serve(request: web.Request) -> web.Response:
        if "code" in request.match_info:
            await try_code(request, request.app[ROOMS].exists)
        body, caller = await read_body(request, max_bytes) if shape else b"", caller_of(request)
        reply = await request.app[SERVICE].answer(method, request.rel_url.raw_path[1:], body, caller)
        response = respond(reply)
        match reply.answer:
            case RoomMade(code) | ClubTicket(code):
                visitor_of(request).has_tried(code, True, monotonic())
            case DeviceProfiles():
                remember(request, response, keys_on(decode_body(body, Device), caller.remembered))
            case ProfileView() if shape is RedeemCard:
                visitor_of(request).cards.give_back(1)
            case ErrorAnswer("too_many_rooms" as reason, detail):
                warn_of(request, reason, detail)
            case bytes() if "id" in request.match_info:
                file_name = f"tornaloco-{request.match_info['id']}.json"
                response.headers["Content-Disposition"] = f'attachment; filename="{file_name}"'
        return response

    return web.route(method, f"/{path}", serve)


routes = [_route(name) for name in HANDLERS]
