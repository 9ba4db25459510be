"""Our server beside Colyseus and boardgame.io, under the same work."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from bench.crowd import crowd_at, node_script
from bench.node import Node, free_port
from bench.report import QUICK
from tornaloco.rooms.pace import Pace

FOLDERS = {"tornaloco": "tornaloco", "colyseus": "colyseus", "boardgame.io": "boardgame"}
BATCH_MS = Pace().batch_ms
WARM_UP_S, MEASURE_S = (3, 5) if QUICK else (10, 30)


@dataclass
class Reading:
    moves_per_s: float
    cpu_us_per_move: float
    kib_per_seat: float
    p50_ms: float
    p99_ms: float
    seen_share: float


@asynccontextmanager
async def server(name: str) -> AsyncIterator[tuple[str, psutil.Process]]:
    if name == "tornaloco":
        with TemporaryDirectory() as data:
            async with Node(Path(data)) as node:
                yield node.url, psutil.Process(node.process.pid)
    else:
        port = free_port()
        async with node_script(f"{FOLDERS[name]}/server.js", port, BATCH_MS, ready="ready") as process:
            yield f"http://127.0.0.1:{port}", psutil.Process(process.pid)


async def measure(name: str, seats: int) -> Reading:
    async with server(name) as (url, process):
        idle_bytes = process.memory_info().rss
        async with crowd_at(FOLDERS[name], url, seats) as crowd:
            await asyncio.sleep(WARM_UP_S)
            await crowd.lap()
            cpu_before_s = sum(process.cpu_times()[:2])
            await asyncio.sleep(MEASURE_S)
            lap = await crowd.lap()
            cpu_s, loaded_bytes = sum(process.cpu_times()[:2]) - cpu_before_s, process.memory_info().rss
            return Reading(
                moves_per_s=lap["moves"] / MEASURE_S,
                cpu_us_per_move=cpu_s / lap["moves"] * 1e6,
                kib_per_seat=(loaded_bytes - idle_bytes) / seats / 1024,
                p50_ms=lap["p50_ms"],
                p99_ms=lap["p99_ms"],
                seen_share=await crowd.finish(),
            )
