"""Who is asking: their history key, the keys in their cookie, and where they are."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from ipaddress import ip_address

import msgspec
from aiohttp import web

from tornaloco.protocol.requests import MAX_PROFILES, Secret
from tornaloco.server.http.doorway import THROUGH_TUNNEL
from tornaloco.server.http.keys import CONFIG
from tornaloco.server.visitors import read_address
from tornaloco.service.request import Caller, Place

COOKIE = "tornaloco"
COOKIE_LIFE_S = 400 * 86_400
"""The longest that browsers allow. Each visit starts it again."""
COOKIE_KEYS = MAX_PROFILES + 8
"""Some may be those of another server on the same computer. At their longest, they fit a cookie's 4 KiB."""

_OURS = re.compile(rf"(?:^|;) *{COOKIE}=([\w-]+)")
_PROXY_HEADERS = (
    *("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto"),
    *("X-Real-IP", "CF-Connecting-IP"),
)
_LOOPBACK = (ip_address("127.0.0.1"), ip_address("::1"))


def caller_of(request: web.Request) -> Caller:
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    return Caller.with_key(key if scheme == "Bearer" else "", place_of(request), _remembered(request))


def place_of(request: web.Request) -> Place:
    config, peer = request.app[CONFIG], read_address(request.remote or "")
    proxied = request[THROUGH_TUNNEL] or any(header in request.headers for header in _PROXY_HEADERS)
    if config.public_url or proxied or not peer or any(peer in proxy for proxy in config.trusted_proxies):
        return "elsewhere"
    own = [*_LOOPBACK, read_address(config.host)]
    # By its name too, since any site can point a name of its own at this computer.
    with suppress(ValueError):
        name = request.url.host or ""
        if peer in own and (name == "localhost" or (read_address(name) or name) in own):
            return "own_computer"
    return "elsewhere" if peer.is_global else "home"


def remember(request: web.Request, response: web.Response, keys: list[str]) -> None:
    """With no path, the cookie comes back only to the route that set it, under any proxy's sub-path."""
    fitting = [key for key in keys if key.isascii() and key.isprintable()][:COOKIE_KEYS]
    if fitting or _remembered(request):
        response.set_cookie(
            COOKIE,
            urlsafe_b64encode("\n".join(fitting).encode()).decode().rstrip("="),
            max_age=COOKIE_LIFE_S if fitting else 0,
            path="",
            httponly=True,
            samesite="Strict",
            secure=request.headers.get("Origin", "").startswith("https:") or None,
        )


def _remembered(request: web.Request) -> tuple[str, ...]:
    """Any program on this host can set a cookie of this name, or one that trips a parser of them all."""
    for value in _OURS.findall(";".join(request.headers.getall("Cookie", ()))):
        with suppress(ValueError):
            keys = urlsafe_b64decode(f"{value}==").decode().splitlines()
            return msgspec.convert(keys[:COOKIE_KEYS], tuple[Secret, ...])
    return ()
