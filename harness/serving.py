"""The real server, on a thread of the test's own process."""

import asyncio
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, fields
from random import Random

from aiohttp import web

from harness.freezing import FreezableClock
from tornaloco.rooms.base.pace import Pace
from tornaloco.server.config import Config
from tornaloco.server.process.app import running
from tornaloco.server.process.main import listen, new_loop
from tornaloco.service.environment import ServiceConfig

QUICK_PACE = Pace(
    turn_ms=400,
    quick_turn_ms=100,
    countdown_ms=200,
    result_ms=400,
    solo_result_ms=100,
    flow_ms=None,
    lesson_ms=0,
)


@dataclass
class Server:
    port: int
    app: web.Application
    loop: asyncio.AbstractEventLoop

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def call(self, function):
        """Run a function, or a coroutine function, on the server's own loop. It is given the application."""

        async def run():
            result = function(self.app)
            return await result if asyncio.iscoroutine(result) else result

        return asyncio.run_coroutine_threadsafe(run(), self.loop).result(30)


def config_for(data_dir, **settings):
    """On loopback. Each setting goes to the server or to its service, whichever has it."""
    its_own = {it.name: settings.pop(it.name) for it in fields(ServiceConfig) if it.name in settings}
    return Config(data_dir, "127.0.0.1", service=ServiceConfig(**its_own), **settings)


@contextmanager
def serving(data_dir, *, port=0, seed=1, pace=QUICK_PACE, wall_clock=time.time, **settings):
    settings.setdefault("clock", FreezableClock())
    settings = config_for(data_dir, pace=pace, rng=Random(seed), wall_clock=wall_clock, **settings)
    started, stop = Future(), Future()

    async def serve():
        with listen(settings.host, port) as listener:
            async with running(settings, listener) as app:
                started.set_result(Server(listener.getsockname()[1], app, asyncio.get_running_loop()))
                await asyncio.wrap_future(stop)

    def run():
        try:
            with asyncio.Runner(loop_factory=new_loop) as runner:
                runner.run(serve())
        except BaseException as error:
            if not started.done():
                started.set_exception(error)
            raise

    with ThreadPoolExecutor(1) as thread:
        stopped = thread.submit(run)
        try:
            yield started.result(30)
        finally:
            stop.set_result(None)
        stopped.result(30)
