"""The manners of the api/ routes: JSON in, JSON out, and a reason with every refusal."""

import asyncio

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from tornaloco.server.http.keys import CONFIG, SERVICE
from tornaloco.service.request import ApiError, too_big
from tornaloco.service.service import Reply
from tornaloco.storage import StorageError


def respond(reply: Reply) -> web.Response:
    return web.Response(
        body=reply.json(),
        status=reply.status,
        content_type="application/json",
        headers={"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"},
    )


async def read_body(request: web.Request, limit: int) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(request.app[CONFIG].idle_http_s):
            while max(len(body), request.content_length or 0) <= limit:
                if not (chunk := await request.content.readany()):
                    return bytes(body)
                body += chunk
    except (TimeoutError, ConnectionError, web.RequestPayloadError, HttpProcessingError):
        raise ApiError(400, "malformed", "the request's body did not arrive whole") from None
    raise too_big(limit)


@web.middleware
async def explain_errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except (ApiError, StorageError) as error:
        return respond(request.app[SERVICE].refusal(error))
