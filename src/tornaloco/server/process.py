"""The server as a process: its port, its event loop, and the signals that end it."""

import asyncio
import errno
import signal
import socket
from collections.abc import Callable
from itertools import count

from tornaloco.server.app import running
from tornaloco.server.settings import Settings

DEFAULT_PORT = 8642
SPARE_PORTS = 20
BACKLOG = 1024


class CannotListen(Exception):
    pass


def listen(host: str, port: int | None) -> socket.socket:
    """Bind the chosen port; or, with none chosen, the first free one from the default up."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    for attempt in count(DEFAULT_PORT if port is None else port):
        try:
            return socket.create_server((host, attempt), family=family, backlog=BACKLOG, dualstack_ipv6=both)
        except (OSError, TypeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                cause = (getattr(error, "strerror", None) or str(error)).partition(" (while")[0]
                raise CannotListen(f"cannot listen on {host} port {attempt}: {cause}") from None
            if port is not None or attempt >= DEFAULT_PORT + SPARE_PORTS:
                break
    raise CannotListen(f"port {attempt} is already in use; choose another with --port")


def new_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


def serve_until_stopped(settings: Settings, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    async def serve() -> None:
        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            try:
                loop.add_signal_handler(number, stop.set)
            except NotImplementedError:  # Windows
                signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        async with running(settings, listener):
            on_ready()
            await stop.wait()

    with listener, asyncio.Runner(loop_factory=new_loop) as runner:
        runner.run(serve())
