"""Putting the server together, starting it and stopping it."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from tornaloco.page.assets import release
from tornaloco.server import metrics
from tornaloco.server.config import Config
from tornaloco.server.http import handshake, pages, service_routes, sharing, status
from tornaloco.server.http.doorway import BACKLOG, Doorway
from tornaloco.server.http.gate import guard_api
from tornaloco.server.http.json_api import explain_errors
from tornaloco.server.http.keys import CONFIG, CONNECTIONS, DOORWAY, ROOMS, SERVICE, VISITORS
from tornaloco.server.open_files import Capacity, allow_open_files, files_for
from tornaloco.server.process.chores import chores
from tornaloco.server.sockets.connections import Connections
from tornaloco.server.visitors import Visitors
from tornaloco.service.environment import Environment
from tornaloco.service.service import Service
from tornaloco.storage import Store, open_store

SHUTDOWN_S = 1
"""How long requests may linger, once every room is stored."""
MAX_HEADER_BYTES = 64 * 1024
"""Of one. A browser sends the cookies of every program on this computer, whatever its port."""
MAX_HEADERS = 64


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp quotes a request that it cannot parse, with any secret in it. Strangers send plenty."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


log = logging.getLogger(__name__)
log.addFilter(_is_our_fault)


async def _drop_server_header(_request: web.Request, response: web.StreamResponse) -> None:
    """It names our libraries' versions, and costs bytes on each of the page's many small files."""
    del response.headers["Server"]


@web.middleware
async def _follow_request(request: web.Request, handler: Handler) -> web.StreamResponse:
    return await request.app[DOORWAY].follow_request(request, handler)


def build_app(config: Config, service: Service) -> web.Application:
    app = web.Application(middlewares=[_follow_request, explain_errors, guard_api, pages.guide_strays])
    app[DOORWAY] = Doorway(config, Capacity.of(allow_open_files(files_for(config.limits.sockets))))
    app[CONFIG], app[SERVICE], app[ROOMS] = config, service, service.rooms
    app[VISITORS], app[CONNECTIONS] = Visitors(config.limits), Connections(config)
    for module in (pages, service_routes, sharing, handshake, status):
        app.add_routes(module.routes)
    app.on_response_prepare.append(_drop_server_header)
    return app


async def _start_service(store: Store, config: Config) -> Service:
    draws_names = bool(config.public_url) and not config.typed_names
    environment = Environment(
        store, config.service, metrics, asyncio.to_thread, release(), config.limits.rooms, draws_names
    )
    if not config.store:
        return Service(environment)
    from tornaloco.server.cluster.node import NodeRooms  # It needs the cluster extra.

    return Service(environment, await NodeRooms(environment).started())


@asynccontextmanager
async def _accepting(
    runner: web.AppRunner, listener: socket.socket, *, through_tunnel: bool
) -> AsyncIterator[None]:
    assert runner.server
    with listener:
        listener.setblocking(False)
        listener.listen(BACKLOG)
        doorway = runner.app[DOORWAY]
        accepting = asyncio.create_task(doorway.keep_accepting(listener, runner.server, through_tunnel))
        try:
            yield
        finally:
            accepting.cancel()
            await asyncio.wait([accepting])


@asynccontextmanager
async def running(config: Config, listener: socket.socket) -> AsyncIterator[web.Application]:
    """Serve on a bound socket. Raises `StorageError` if the store cannot be opened."""
    async with AsyncExitStack() as on_exit:
        store = open_store(config.data, config.store)
        on_exit.push_async_callback(store.close)
        service = await _start_service(store, config)
        app = build_app(config, service)
        runner = web.AppRunner(
            app,
            logger=log,
            access_log=None,  # A replay's link is a secret.
            auto_decompress=False,
            max_field_size=MAX_HEADER_BYTES,
            max_headers=MAX_HEADERS,
            keepalive_timeout=config.idle_http_s,
            shutdown_timeout=SHUTDOWN_S,
        )
        await runner.setup()
        after_goodbyes = await on_exit.enter_async_context(AsyncExitStack())
        on_exit.push_async_callback(runner.cleanup)
        on_exit.push_async_callback(app[CONNECTIONS].close)
        on_exit.push_async_callback(service.rooms.close)
        await on_exit.enter_async_context(_accepting(runner, listener, through_tunnel=False))
        if config.tunnel:
            its_own = socket.create_server(("127.0.0.1", 0))
            await on_exit.enter_async_context(_accepting(runner, its_own, through_tunnel=True))
            config.tunnel.start(its_own.getsockname()[1])
            after_goodbyes.push_async_callback(asyncio.to_thread, config.tunnel.stop)
        for chore in chores(service, app[VISITORS], config):
            on_exit.callback(asyncio.create_task(chore).cancel)
        yield app
