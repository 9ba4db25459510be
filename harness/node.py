"""The real server as a process of its own, with a pace that a benchmark chooses."""

import asyncio
import json
import logging
import re
import signal
import socket
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

QUICK_PACE = {"turn_ms": 300, "quick_turn_ms": 100, "countdown_ms": 400, "result_ms": 200}
INTENDED = re.compile(" paused|frozen|open files")
"""Benchmarks cause these warnings on purpose: they break things, and lift every limit."""
START_S = 60
ROOT = Path(__file__).parent.parent


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port: int = probe.getsockname()[1]
        return port


class Node:
    """`async with Node(folder) as node`. It keeps its port when it is killed and started again."""

    process: asyncio.subprocess.Process

    def __init__(
        self, data: Path, pace: Mapping[str, float] = QUICK_PACE, usual_limits: bool = False, **settings: Any
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._orders = json.dumps(
            {
                "data": str(data),
                "port": self.port,
                "pace": pace,
                "settings": settings,
                "usual_limits": usual_limits,
            }
        )

    async def start(self) -> None:
        self.process = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "harness.node", self._orders, stdout=asyncio.subprocess.PIPE, cwd=ROOT
        )
        assert self.process.stdout
        if await asyncio.wait_for(self.process.stdout.readline(), START_S) != b"ready\n":
            raise RuntimeError("the server did not start")

    async def stop(self, how: signal.Signals | None = None) -> None:
        """With no signal, it is killed."""
        if self.process.returncode is None:
            self.process.send_signal(how) if how else self.process.kill()
        await self.process.wait()

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop()


def main(orders: dict[str, Any]) -> None:
    from harness.serving import config_for
    from tornaloco.rooms.base.pace import Pace
    from tornaloco.server.limits import Limits
    from tornaloco.server.process.main import listen, serve_until_stopped

    logging.basicConfig(level=logging.WARNING)
    logging.root.handlers[0].addFilter(lambda record: not INTENDED.search(record.getMessage()))
    pace, limits = Pace(**orders["pace"]), Limits() if orders["usual_limits"] else Limits.lifted()
    settings = config_for(Path(orders["data"]), pace=pace, limits=limits, **orders["settings"])
    serve_until_stopped(settings, listen(settings.host, orders["port"]), lambda: print("ready", flush=True))


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
