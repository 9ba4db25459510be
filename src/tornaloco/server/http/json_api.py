"""The manners of the api/ routes: JSON in, JSON out, and a reason with every refusal."""

import asyncio
from typing import TypeVar

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.server import metrics
from tornaloco.server.http.keys import CONFIG
from tornaloco.storage import StorageError

MAX_BODY_BYTES = 4096
T = TypeVar("T")


class ApiError(Exception):
    def __init__(self, status: int, reason: str, detail: str, **more: object) -> None:
        super().__init__(detail)
        self.status = status
        self.reason = reason
        self.body = {"error": reason, "detail": detail, **more}


def answer(body: object, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(body),
        status=status,
        content_type="application/json",
        headers={"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"},
    )


async def read_bytes(request: web.Request, limit: int = MAX_BODY_BYTES) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(request.app[CONFIG].idle_http_s):
            while max(len(body), request.content_length or 0) <= limit:
                if not (chunk := await request.content.readany()):
                    return bytes(body)
                body += chunk
    except (TimeoutError, ConnectionError, web.RequestPayloadError, HttpProcessingError):
        raise ApiError(400, "malformed", "the request's body did not arrive whole") from None
    raise ApiError(413, "too_big", f"the request may have at most {limit:,} bytes")


async def read_body(request: web.Request, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(await read_bytes(request) or b"{}", type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ApiError(400, "malformed", str(error)) from None


def player_of(request: web.Request) -> str | None:
    """The fingerprint of the history key that came with the request."""
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    return fingerprint(key) if scheme == "Bearer" and 16 <= len(key) <= 128 else None


@web.middleware
async def explain_errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except ApiError as error:
        return _explain(error)
    except StorageError as error:  # Its message may name the server's folders, so that goes to the log alone.
        request.app.logger.warning("%s", error)
        return _explain(
            ApiError(503, f"storage_{error.trouble}", "the server cannot use its storage just now")
        )


def _explain(error: ApiError) -> web.Response:
    metrics.REFUSALS.labels(error.reason).inc()
    return answer(error.body, error.status)
