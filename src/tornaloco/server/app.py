"""Putting the server together, starting it and stopping it."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web

from tornaloco.server import chores, history, joining, pages, sockets
from tornaloco.server.assets import release
from tornaloco.server.json_api import answer, explain_errors
from tornaloco.server.keys import ROOMS, SETTINGS, STORE
from tornaloco.server.rooms import Rooms
from tornaloco.server.settings import Settings
from tornaloco.storage import Store, open_store

SHUTDOWN_S = 1
"""How long requests and closing sockets may linger, once every room is stored."""


async def health(_request: web.Request) -> web.Response:
    return answer({"status": "ok", "release": release()})


def build_app(settings: Settings, store: Store, rooms: Rooms) -> web.Application:
    app = web.Application(middlewares=[explain_errors])
    app[SETTINGS], app[STORE], app[ROOMS] = settings, store, rooms
    for module in (pages, joining, sockets, history):
        app.add_routes(module.routes)
    app.router.add_get("/healthz", health)
    return app


async def _registry(store: Store, settings: Settings) -> Rooms:
    if not settings.store:
        return Rooms(store, settings, release())
    from tornaloco.server.cluster.node import NodeRooms  # It needs the cluster extra.

    return await NodeRooms(store, settings, release()).started()


@asynccontextmanager
async def running(settings: Settings, listener: socket.socket) -> AsyncIterator[web.Application]:
    """Serve on a bound socket. Raises `StorageError` if the store cannot be opened."""
    async with AsyncExitStack() as on_exit:
        store = open_store(settings.data, settings.store)
        on_exit.push_async_callback(store.close)
        rooms = await _registry(store, settings)
        app = build_app(settings, store, rooms)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=SHUTDOWN_S)
        await runner.setup()
        on_exit.push_async_callback(runner.cleanup)
        on_exit.push_async_callback(rooms.close)
        site = web.SockSite(runner, listener)
        await site.start()
        on_exit.push_async_callback(site.stop)
        for chore in (chores.tend_rooms(rooms, settings), chores.prune(store, settings)):
            on_exit.callback(asyncio.create_task(chore).cancel)
        yield app
