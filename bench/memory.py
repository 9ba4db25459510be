"""Do games leave anything behind in the server's memory?

Game after game is played over real sockets, twenty at a time, with storage on. Each has a new room and two
new players with histories of their own, so that whatever is kept per room, socket, player or game would show.
Rooms are freed after 1 s instead of a minute. Growth is the slope of the server's resident memory against
games played, after the first fifth, in which caches fill. A quick run ends before they have, so its slope
says little.
"""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from statistics import linear_regression
from tempfile import TemporaryDirectory

import aiohttp
import psutil

from bench.report import QUICK, report
from harness.client import Client, Json, create_room
from harness.node import Node
from tornaloco.rules.ruleset import PRINTED, SPICY
from tornaloco.server.process.main import new_loop

GAMES = 500 if QUICK else 10_000
AT_ONCE = 20
ROWS = 10
PACE = {"turn_ms": 0, "quick_turn_ms": 0, "countdown_ms": 1, "result_ms": 0, "grace_ms": 100}
MIB = 2**20


def race(client: Client, message: Json) -> None:
    if message["type"] == "reveal":
        if message["round"] % 2 == client.device % 2:
            client.lay()
        client.race("slap")


async def play_game(session: aiohttp.ClientSession, url: str, number: int) -> None:
    code, token = await create_room(session, url, rules=SPICY if number % 2 == 0 else PRINTED)
    async with Client(session, url, code, token, race) as ana, Client(session, url, code, None, race) as bo:
        await ana.sit("Ana", player=f"the first player of game {number}")
        await bo.sit("Bo", player=f"the second player of game {number}")
        ana.send("start")
        await ana.until(lambda: ana.room["phase"] == "over")


async def measure(data: Path) -> list[int]:
    """Resident bytes after each game."""
    resident: list[int] = []
    async with Node(data, PACE, idle_room_s=1) as node, aiohttp.ClientSession() as session:
        process = psutil.Process(node.process.pid)

        async def keep_playing(numbers: Iterator[int]) -> None:
            for number in numbers:
                await play_game(session, node.url, number)
                resident.append(process.memory_info().rss)

        numbers = iter(range(GAMES))
        await asyncio.gather(*(keep_playing(numbers) for _ in range(AT_ONCE)))
    return resident


def main() -> None:
    with TemporaryDirectory() as data, asyncio.Runner(loop_factory=new_loop) as runner:
        resident = runner.run(measure(Path(data)))
    warm = GAMES // 5
    slope = linear_regression(range(warm, GAMES), resident[warm:]).slope
    marks = range(GAMES // ROWS, GAMES + 1, GAMES // ROWS)
    report(
        "The server's memory",
        ["Games played", "Resident MiB"],
        [(f"{games:,}", f"{resident[games - 1] / MIB:.1f}") for games in marks],
        {"games": GAMES, "warm_mib": round(resident[warm] / MIB, 1), "last_mib": round(resident[-1] / MIB, 1)}
        | {"growth_bytes_per_game": round(slope)},
    )


if __name__ == "__main__":
    main()
