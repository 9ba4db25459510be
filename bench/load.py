"""Our server beside Colyseus and boardgame.io, under the same work.

Each server in turn runs alone, with one crowd (bench/peers/players.js) at rooms of four. Every seat makes a
validated move a second, and the crowd checks that the other three see it. Ours plays real games with storage
on, so it also turns cards, judges slaps and flushes each round to disk. The peers only pass moves on, and
keep their state in memory. A last row has ours do just that, in one long round, to show what the rest costs.

CPU is the server process's, user and system. Memory per seat is its resident growth from idle. A latency runs
from sending a move to its arrival at another seat. Lastly bench/fair.py's rooms play on our server, at rest
and under the larger crowd.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from yarl import URL

from bench.crowd import crowd_at, install_peers, node_script
from bench.fair import play_rooms
from bench.report import QUICK, report
from harness.client import Json
from harness.node import Node, free_port
from tornaloco.rooms.base.pace import Pace
from tornaloco.server.process import allow_open_files, new_loop

FOLDERS = {"tornaloco": "tornaloco", "colyseus": "colyseus", "boardgame.io": "boardgame"}
BATCH_MS = Pace().batch_ms
WARM_UP_S, MEASURE_S = (2, 3) if QUICK else (10, 30)
CROWDS = (1000,) if QUICK else (200, 2000)
FAIR_ROOMS, FAIR_ROUNDS = (30, 1) if QUICK else (60, 20)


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


async def measure(name: str, seats: int, *flags: str) -> Reading:
    async with server(name) as (url, process):
        idle_bytes = process.memory_info().rss
        async with crowd_at(FOLDERS[name], url, seats, *flags) as crowd:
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


async def fairness(seats: int) -> Json:
    async with server("tornaloco") as (url, _), crowd_at("tornaloco", url, seats):
        return await play_rooms(URL(url).port, FAIR_ROOMS, FAIR_ROUNDS)


async def measure_all() -> tuple[dict[int, dict[str, Reading]], Reading, list[Json]]:
    readings = {seats: {name: await measure(name, seats) for name in FOLDERS} for seats in CROWDS}
    moves_only = await measure("tornaloco", CROWDS[-1], "--one-round")
    fair = [fairness(0), fairness(CROWDS[-1])]
    return readings, moves_only, await asyncio.gather(*fair) if QUICK else [await run for run in fair]


def main() -> None:
    install_peers()
    allow_open_files(2 * CROWDS[-1])  # The Node processes inherit it.
    with asyncio.Runner(loop_factory=new_loop) as runner:
        readings, moves_only, (at_rest, under_load) = runner.run(measure_all())

    def by_figure(seats: int) -> dict[str, dict[str, float]]:
        servers = {name: asdict(reading) for name, reading in readings[seats].items()}
        return {key: {name: round(servers[name][key], 4) for name in servers} for key in servers["tornaloco"]}

    *fewer, many = CROWDS
    rows = [(seats, name, r) for seats, servers in readings.items() for name, r in servers.items()]
    report(
        f"Ours and Colyseus batch every {BATCH_MS} ms; boardgame.io does not batch\n"
        f"Right winner in {at_rest['rounds']:,} rounds: {at_rest['right']:.2%} at rest, "
        f"{under_load['right']:.2%} beside {many:,} seats",
        ["Seats", "Server", "Moves a second", "CPU µs a move", "KiB a seat", "p50 ms", "p99 ms", "Seen"],
        [
            (seats, name, *(f"{x:,.1f}" for x in list(asdict(r).values())[:-1]), f"{r.seen_share:.2%}")
            for seats, name, r in [*rows, (many, "tornaloco, moves only", moves_only)]
        ],
        {"seats": many, "batch_ms": BATCH_MS, **by_figure(many)}
        | {f"at_{seats}_seats": by_figure(seats) for seats in fewer}
        | {"moves_only_cpu_us_per_move": round(moves_only.cpu_us_per_move, 1)}
        | {"right_at_rest": at_rest["right"], "right_under_load": under_load["right"]},
    )


if __name__ == "__main__":
    main()
