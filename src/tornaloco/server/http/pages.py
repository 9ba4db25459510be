"""Serving the page. It is one document, which reads its own URL."""

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from tornaloco.page.assets import Asset, assets, page, release
from tornaloco.server import metrics
from tornaloco.server.http.content_policy import content_policy
from tornaloco.server.http.gate import check_space, spend, try_code, visitor_of
from tornaloco.server.http.keys import CONFIG, ROOMS
from tornaloco.server.http.links import meant_page
from tornaloco.service.request import ApiError
from tornaloco.storage import StorageError

_PAGE_HEADERS = {
    "Cache-Control": "no-cache",
    "Referrer-Policy": "strict-origin",  # The rest of the page's address is a key, and proxies log it.
    "X-Content-Type-Options": "nosniff",
}
_FILE_ENDINGS = (".ico", ".png", ".svg", ".js", ".css", ".map", ".json", ".txt", ".xml")
"""Browsers and crawlers ask for these unbidden, and have no use for a page."""

routes = web.RouteTableDef()


def _respond(request: web.Request, asset: Asset, headers: dict[str, str], status: int = 200) -> web.Response:
    headers = {**headers, "Content-Type": asset.content_type, "Vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("Accept-Encoding", "") and len(asset.gzipped) < len(asset.body):
        return web.Response(
            body=asset.gzipped, status=status, headers={**headers, "Content-Encoding": "gzip"}
        )
    return web.Response(body=asset.body, status=status, headers=headers)


def _way_to_root(request: web.Request) -> str:
    """A proxy takes its sub-path off, and may merge slashes. So without its address, the way is relative."""
    public_url = request.app[CONFIG].public_url
    if public_url and URL(public_url).host_port_subcomponent == request.headers.get("Host", "").lower():
        return URL(public_url).raw_path
    return "../" * (request.rel_url.raw_path.count("/") - 1) or "./"


def _page(request: web.Request, status: int = 200, *, in_room: bool = False) -> web.Response:
    policy = content_policy(request.headers.get("Host", ""), request.app[CONFIG].public_url)
    headers = {**_PAGE_HEADERS, "Content-Security-Policy": policy}
    return _respond(request, page(_way_to_root(request), in_room=in_room), headers, status)


@web.middleware
async def guide_strays(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Nothing is looked up here, so a redirect tells a guesser nothing."""
    path, stray = request.rel_url.raw_path, request.match_info.http_exception
    if stray and path.startswith("/api/"):
        raise ApiError(stray.status, "malformed", "there is no such request")
    for_a_program = path.startswith(("/api/", "/static/")) or path.endswith(_FILE_ENDINGS)
    if for_a_program or request.method not in ("GET", "HEAD"):
        return await handler(request)
    if stray or request.match_info.handler in (any_page, room_page):
        meant = meant_page(path)
        if meant is not None and (stray or not _is_spelled_as(request.path, meant)):
            return web.Response(status=302, headers={"Location": _way_to_root(request) + meant})
    return _page(request, 404) if stray else await handler(request)


def _is_spelled_as(path: str, meant: str) -> bool:
    """Near enough for the page, which spares a phone a round trip."""
    given = path[1:].removesuffix("/")
    return given == meant or (meant.startswith("r/") and given.replace(" ", "").upper() == meant.upper())


@routes.get("/")
@routes.get("/g/{id}")
@routes.get("/c/{id}")
@routes.get("/k/{id}")
async def any_page(request: web.Request) -> web.Response:
    return _page(request)


@routes.get("/r/{code}")
@routes.get("/r/{code}/")
@routes.get("/r/{code}/table")
async def room_page(request: web.Request) -> web.Response:
    """Whatever the status, it is the same page, which learns the reason from its socket and words it."""
    try:
        spend(request, visitor_of(request).requests, "requests", "too_fast")
        await try_code(request, request.app[ROOMS].exists)
        check_space(request)
    except ApiError as refusal:
        metrics.count_refusal(refusal.reason)
        return _page(request, refusal.status)
    except StorageError:
        return _page(request, 503)
    return _page(request, in_room=True)


@routes.get("/static/{release}/{name:.+}")
async def static_file(request: web.Request) -> web.Response:
    asset = assets().get(request.match_info["name"])
    if asset is None:
        raise web.HTTPNotFound
    current = request.match_info["release"] == release()
    return _respond(
        request, asset, {"Cache-Control": "max-age=31536000, immutable" if current else "no-store"}
    )
