"""What a request must pass: it comes from our own page, and its address is within its limits."""

import logging
from collections.abc import Awaitable, Callable
from math import ceil
from time import monotonic
from typing import TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from tornaloco.protocol.reasons import RequestReason
from tornaloco.protocol.routes import ROUTES
from tornaloco.rooms.connections.codes import read_code
from tornaloco.server.http.doorway import THROUGH_TUNNEL
from tornaloco.server.http.keys import CONFIG, CONNECTIONS, DOORWAY, VISITORS
from tornaloco.server.tunnel.cloudflared import VISITOR_HEADER
from tornaloco.server.visitors import Allowance, Visitor, client_address, tunnel_address
from tornaloco.service.request import ApiError
from tornaloco.service.room_requests import no_room

UPLOAD_UNIT_BYTES = 128 * 1024

T = TypeVar("T")
log = logging.getLogger(__name__)


def visitor_of(request: web.Request) -> Visitor:
    if request[THROUGH_TUNNEL]:
        address = tunnel_address(request.headers.get(VISITOR_HEADER, ""))
    else:
        forwarded_for = request.headers.getall("X-Forwarded-For", ())
        address = client_address(request.remote or "", forwarded_for, request.app[CONFIG].trusted_proxies)
    return request.app[VISITORS].at(address, monotonic())


def warn_of(request: web.Request, reason: RequestReason, detail: str) -> None:
    """Tell the operator of a refusal: a limit may be too tight, or a proxy set wrong."""
    visitor = visitor_of(request)
    if visitor.warnings[reason].spend(1, monotonic()):
        proxied = "X-Forwarded-For" in request.headers and not request[THROUGH_TUNNEL]
        unheeded = proxied and not request.app[CONFIG].trusted_proxies
        hint = ". If that address is your proxy, name it in --trust-proxy" if unheeded else ""
        log.warning("Refused %s (%s): %s%s", visitor.address, reason, detail, hint)


def refuse(request: web.Request, status: int, reason: RequestReason, detail: str) -> ApiError:
    """The error to raise."""
    warn_of(request, reason, detail)
    return ApiError(status, reason, detail)


def spend(
    request: web.Request, allowance: Allowance, what: str, reason: RequestReason, count: int = 1
) -> None:
    if not allowance.spend(count, monotonic()):
        raise refuse(request, 429, reason, f"one address may have {allowance.size:,} {what} a minute")


def check_origin(request: web.Request) -> None:
    """Only a browser sends an Origin, and only a browser can be used against its owner by another site."""
    origin = request.headers.get("Origin")
    if origin is not None and not _is_ours(origin, request.host, request.app[CONFIG].public_url):
        detail = f"the page at {origin[:100]!a} is not this server's; behind a proxy, set --public-url"
        raise refuse(request, 403, "bad_origin", detail)


def check_household(request: web.Request) -> None:
    """For what is not the internet's business, though the game is shared with it."""
    if request[THROUGH_TUNNEL]:
        raise web.HTTPNotFound


def check_space(request: web.Request) -> None:
    """For a socket, and for whatever is of no use without one."""
    limits, capacity = request.app[CONFIG].limits, request.app[DOORWAY].capacity
    sockets = len(request.app[CONNECTIONS])
    if sockets >= limits.sockets:
        raise refuse(request, 503, "busy", f"the server may hold {limits.sockets:,} sockets")
    if sockets >= capacity.sockets:
        detail = f"the limit of {capacity.files:,} open files leaves room for {capacity.sockets:,} sockets"
        raise refuse(request, 503, "busy", detail)
    if visitor_of(request).connections >= limits.address_sockets:
        raise refuse(request, 429, "busy", f"one address may hold {limits.address_sockets:,} sockets")


async def try_code(request: web.Request, look_up: Callable[[str], Awaitable[T | None]]) -> tuple[str, T]:
    """The code in the URL, and what `look_up` found. For every route that shows if a room exists."""
    code, found, visitor = read_code(request.match_info["code"]), None, visitor_of(request)
    if code:
        found = await look_up(code) if visitor.may_try(code, monotonic()) else None
        if not visitor.may_try(code, monotonic()):  # Asked again, or guesses made at once would all pass.
            raise refuse(request, 429, "too_many_guesses", "too many wrong codes came from this address")
        visitor.has_tried(code, bool(found), monotonic())
    if not code or not found:
        raise no_room()
    return code, found


@web.middleware
async def guard_api(request: web.Request, handler: Handler) -> web.StreamResponse:
    if request.path.startswith("/api/"):
        check_origin(request)
        visitor = visitor_of(request)
        spend(request, visitor.requests, "requests", "too_fast")
        match request.method, request.path:
            case "POST", "/api/rooms":
                check_space(request)
                spend(request, visitor.new_rooms, "new rooms", "too_many_rooms")
            case "POST", "/api/clubs/enter":
                check_space(request)
                spend(request, visitor.profile_changes, "changes to profiles", "too_fast")
            case "POST", "/api/clubs":
                spend(request, visitor.new_rooms, "new rooms", "too_many_rooms")
            case "POST", "/api/qr":
                spend(request, visitor.qr_codes, "QR codes", "too_fast")
            case "POST", "/api/replays" | "/api/backup/open":
                spend(request, visitor.uploads, "files", "too_fast", _upload_units(request))
            case "POST", "/api/card/redeem":
                # Spent first, or guesses made at once would all pass. A right code gets it back.
                if not visitor.cards.spend(1, monotonic()):
                    raise refuse(
                        request, 429, "too_many_cards", "too many wrong codes came from this address"
                    )
            case (
                ("PUT", "/api/profile" | "/api/clubs")
                | ("DELETE", "/api/history")
                | ("POST", "/api/profile/merge" | "/api/card" | "/api/household/claim" | "/api/name")
            ):
                spend(request, visitor.profile_changes, "changes to profiles", "too_fast")
    return await handler(request)


def _upload_units(request: web.Request) -> int:
    limit = ROUTES[f"POST {request.path[1:]}"].max_bytes
    size = limit if request.content_length is None else request.content_length
    return 1 if size > limit else max(ceil(size / UPLOAD_UNIT_BYTES), 1)  # Too big goes unread.


def _is_ours(origin: str, host: str, public_url: str | None) -> bool:
    """The scheme is taken on trust, because a proxy may have ended the TLS."""
    try:
        page = URL(origin)
        ours = [URL(f"{page.scheme}://{host}"), *([URL(public_url)] if public_url else [])]
        return bool(page.host) and any((url.host, url.port) == (page.host, page.port) for url in ours)
    except ValueError:
        return False
