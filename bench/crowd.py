"""Does a crowd of 100 cost what ten crowds of 10 do, and is it as fair as a party?

Cost. Each size has a fresh server, under the default limits, and all its players come from one address. They
make the requests that a phone makes, and sit, all at once. A table screen hosts, and they play whole games
(bench/racers.py). CPU is the server's, and bytes are all the text on the sockets, both ways, the table's too.
Both run from before the first request to the last podium, after a game that warms the server up. The
result's delay runs from a round's last slap until a player has the result.

Fairness. Crowds of 100 play behind the slow links of bench/fair.py. A round is right if the server's winner,
who alone is sure of full points, had the shortest true time. The worst miss is by how much a winner's true
time was longer than that: times are recorded in whole milliseconds, and among 100 hands two can share one.
"""

import asyncio
import gc
import sys
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random

import aiohttp
import psutil

from bench.fair import OPEN_FILES, ROUND_TRIPS_MS
from bench.racers import Hand, Racer, side_by_side
from bench.report import QUICK, percentile, report
from bench.slow_link import ORDINARY, SlowLink
from harness.client import Client, Json, create_room
from harness.node import Node
from tornaloco import Layout, Tornado, solve
from tornaloco.rules.ruleset import Ruleset
from tornaloco.server.open_files import allow_open_files
from tornaloco.server.process.main import new_loop
from tornaloco.service.clock import system_ms

SIZES = (10, 100)
CARDS = 3 if QUICK else 10
GAMES = 1 if QUICK else 2
FAIR_CROWDS, FAIR_CARDS = (1, 4) if QUICK else (4, 25)
PACE = {"quick_turn_ms": 200, "result_ms": 400}
JOIN_WITHIN_S = 15


class Crowd:
    def __init__(self, stack: AsyncExitStack, session: aiohttp.ClientSession, node: Node, seed: str) -> None:
        self.seated: list[tuple[Racer, Client]] = []
        self._stack, self._session, self._node, self._seed = stack, session, node, seed

    async def open(self, cards: int) -> None:
        url, self._cards = self._node.url, cards
        code, token = await create_room(self._session, url, mode="crowd", rules=Ruleset(cards=cards))
        self.table = await self._stack.enter_async_context(
            Client(self._session, url, code, token, table=True)
        )

    async def join(self, player: int, round_trip_ms: int | None = None) -> None:
        seed, url, code, link = f"{self._seed} {player}", self._node.url, self.table.code, None
        key = Random(f"key {seed}").randbytes(16).hex()
        for method, path, body in [
            ("GET", f"r/{code}", None),
            ("POST", "api/device/profiles", {"keys": [key]}),
            ("PUT", "api/profile", {"avatar": player % 12}),
        ]:
            how = {"json": body, "headers": {"Authorization": f"Bearer {key}"}, "raise_for_status": True}
            async with self._session.request(method, f"{url}/{path}", **how) as response:
                await response.read()
        if round_trip_ms:
            link = SlowLink(self._node.port, round_trip_ms, Random(f"link {seed}"), ORDINARY)
            url = (await self._stack.enter_async_context(link)).url
        racer = Racer(link, Random(f"hands {seed}"))
        client = await self._stack.enter_async_context(Client(self._session, url, code, None, racer.hear))
        await client.sit("", player=key)
        self.seated.append((racer, client))

    async def play(self) -> list[list[Hand]]:
        for racer, _ in self.seated:
            racer.settled.clear()
        self.table.send("start")
        for racer, client in self.seated:
            await client.until(lambda racer=racer: len(racer.settled) == self._cards, 20 * self._cards)
        for _, client in self.seated:
            await client.until(lambda client=client: client.room["phase"] == "over")
        return side_by_side([racer for racer, _ in self.seated], self._cards)


async def cost(session: aiohttp.ClientSession, folder: Path, players: int) -> Json:
    async with Node(folder / str(players), PACE, usual_limits=True) as node, AsyncExitStack() as stack:
        async with AsyncExitStack() as briefly:
            warm_up = Crowd(briefly, session, node, "warm")
            await warm_up.open(3)
            await warm_up.join(0)
            await warm_up.play()
        server, crowd = psutil.Process(node.process.pid), Crowd(stack, session, node, f"cost {players}")
        cpu_s = sum(server.cpu_times()[:2])
        await crowd.open(CARDS)
        began_ms = system_ms()
        await asyncio.gather(*map(crowd.join, range(players)))
        join_s = (system_ms() - began_ms) / 1000
        rounds = [hands for _ in range(GAMES) for hands in await crowd.play()]
        cpu_s = sum(server.cpu_times()[:2]) - cpu_s
    traffic = sum(client.traffic for client in [crowd.table, *(client for _, client in crowd.seated)])
    waits_ms = [hand.result_ms - max(it.slapped_ms for it in hands) for hands in rounds for hand in hands]
    return {
        "join_s": round(join_s, 2),
        "cpu_ms": round(1000 * cpu_s / players / GAMES, 1),
        "bytes": round(traffic / players / GAMES),
        "result_p50_ms": round(percentile(waits_ms, 0.5), 1),
        "result_p99_ms": round(percentile(waits_ms, 0.99), 1),
    }


async def fairness(session: aiohttp.ClientSession, folder: Path) -> Json:
    async def race(node: Node, number: int) -> list[list[Hand]]:
        await asyncio.sleep(1.5 * number)  # So that they do not all reveal together.
        async with AsyncExitStack() as stack:
            crowd = Crowd(stack, session, node, f"fair {number}")
            await crowd.open(FAIR_CARDS)
            links = (ROUND_TRIPS_MS[player % len(ROUND_TRIPS_MS)] for player in range(max(SIZES)))
            await asyncio.gather(*map(crowd.join, range(max(SIZES)), links))
            return await crowd.play()

    async with Node(folder / "fair", PACE) as node:
        crowds = await asyncio.gather(*(race(node, number) for number in range(FAIR_CROWDS)))
    rounds = [hands for crowd in crowds for hands in crowd]
    errors_ms = [abs(hand.judged_ms - hand.true_ms) for hands in rounds for hand in hands]
    misses_ms = [
        hand.true_ms - min(it.true_ms for it in hands) for hands in rounds for hand in hands if hand.won
    ]
    return {
        "right": round(sum(min(hands, key=lambda it: it.true_ms).won for hands in rounds) / len(rounds), 4),
        "rounds": len(rounds),
        "worst_miss_ms": round(max(misses_ms), 1),
        "time_error_p99_ms": round(percentile(errors_ms, 0.99), 1),
    }


async def measure(folder: Path) -> Json:
    solve(Layout.parse("1 2 3 4"), Tornado.parse("1"))  # The first call would hold up every player.
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=OPEN_FILES // 4)) as session:
        few, many = [await cost(session, folder, players) for players in SIZES]
        return {
            "cpu_ratio": round(many["cpu_ms"] / few["cpu_ms"], 2),
            "bytes_ratio": round(many["bytes"] / few["bytes"], 2),
            "result_p99_ms": max(few["result_p99_ms"], many["result_p99_ms"]),
            **await fairness(session, folder),
            "sizes": dict(zip(SIZES, (few, many), strict=True)),
        }


def main() -> None:
    allow_open_files(OPEN_FILES)
    gc.disable()  # A collection would be a stall on every link at once.
    with tempfile.TemporaryDirectory() as folder, asyncio.Runner(loop_factory=new_loop) as runner:
        found = runner.run(measure(Path(folder)))
    report(
        f"A crowd. The fastest hand won {found['right']:.1%} of {found['rounds']} rounds of {max(SIZES)}",
        ["Players", "All seated, s", "CPU a player a game, ms", "Bytes", "Result p50, ms", "p99, ms"],
        [[players, *figures.values()] for players, figures in found["sizes"].items()],
        found,
    )
    sys.exit(any(figures["join_s"] > JOIN_WITHIN_S for figures in found["sizes"].values()))


if __name__ == "__main__":
    main()
