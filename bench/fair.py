"""Does the fastest hand win, whatever its connection?

Rooms of four scripted players reach the real server over real sockets, each through its own slow link
(bench/slow_link.py). Every hand is correct. Its length is seeded and log-normal, and its moves are spread
over it.

A hand's true time runs from the moment its player could see the card to the moment the script pressed, on the
benchmark's own clock. A round is right if the server's winner had the shortest true time. "By arrival" asks
the same of the slap that reached the server first, in the same rounds, so it has the staggered reveal's help.

In the second set of rooms the players see the card when a table screen does, and their pages time them from
the end of the countdown.
"""

import asyncio
import math
import tempfile
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from random import Random

import aiohttp

from bench.report import QUICK, report
from bench.slow_link import SlowLink
from harness.client import Client, Json, create_room
from harness.node import Node
from tornaloco import Layout, Tornado, solve
from tornaloco.server.process.main import new_loop
from tornaloco.service.alarms import now_ms

ROUND_TRIPS_MS = (10, 60, 150, 300)
TABLE_ROUND_TRIP_MS = 10
MEDIAN_HAND_MS = 3000
HAND_SIGMA = 0.2
SPREAD_S = 5
"""Rooms start at random within this time, so that they do not all reveal together."""
PACE = {"turn_ms": 100, "result_ms": 500}


@dataclass(frozen=True)
class Finish:
    """Three answers to who won a round, as seats."""

    fastest: int
    judged: int | None
    first_to_arrive: int


class Racer:
    def __init__(self, link: SlowLink, rng: Random) -> None:
        self.link = link
        self.true_ms: dict[int, float] = {}
        self.arrived_ms: dict[int, float] = {}
        self._rng = rng
        self._zero_ms: dict[int, float] = {}

    def hear(self, client: Client, message: Json, reads_the_table: bool) -> None:
        if message["type"] == "countdown" and reads_the_table:
            self._clock_starts(message["round"], now_ms() + message["in_ms"])
        elif message["type"] == "reveal":
            self._clock_starts(message["round"], now_ms() - message["elapsed_ms"])
            if not reads_the_table:
                self.see(client, message)
        elif message["type"] == "room" and message["phase"] == "result":
            self.arrived_ms.setdefault(message["game"]["round"], self.link.slap_arrived_ms)

    def see(self, client: Client, reveal: Json) -> None:
        seen_ms, round_id = now_ms(), reveal["round"]
        hand_s = self._rng.lognormvariate(math.log(MEDIAN_HAND_MS), HAND_SIGMA) / 1000
        moves = solve(Layout.parse(client.side["layout"]), Tornado.parse(reveal["card"]))

        def send(kind: str, **fields: object) -> None:
            pressed_ms = now_ms()
            self.true_ms[round_id] = pressed_ms - seen_ms
            page_ms = round(pressed_ms - self._zero_ms[round_id])
            client.send(kind, seat=client.seat, round=round_id, ms=page_ms, **fields)

        loop = asyncio.get_running_loop()
        for count, move in enumerate(moves, start=2):
            loop.call_later(hand_s * count / (len(moves) + 2), lambda move=move: send("move", move=move))
        loop.call_later(hand_s, send, "slap")

    def _clock_starts(self, round_id: int, zero_ms: float) -> None:
        self._zero_ms[round_id] = min(zero_ms, self._zero_ms.get(round_id, zero_ms))


async def play_room(
    session: aiohttp.ClientSession, port: int, seed: str, rounds: int, table: bool
) -> list[Finish]:
    await asyncio.sleep(Random(seed).uniform(0, SPREAD_S))
    code, token = await create_room(session, f"http://127.0.0.1:{port}")
    seated: list[tuple[Racer, Client]] = []
    winners: dict[int, int | None] = {}

    def watch(_screen: Client, message: Json) -> None:
        if message["type"] == "reveal" and table:
            for racer, client in seated:
                racer.see(client, message)
        elif message["type"] == "room" and message["phase"] == "result":
            winners[message["game"]["round"]] = message["game"]["result"]["winner"]

    async with AsyncExitStack() as stack:
        link = await stack.enter_async_context(SlowLink(port, TABLE_ROUND_TRIP_MS, Random(f"{seed} screen")))
        screen = await stack.enter_async_context(Client(session, link.url, code, token, watch))
        for ms in ROUND_TRIPS_MS:
            link = await stack.enter_async_context(SlowLink(port, ms, Random(f"{seed} link {ms}")))
            racer = Racer(link, Random(f"{seed} hands {ms}"))
            client = Client(session, link.url, code, None, lambda c, m, racer=racer: racer.hear(c, m, table))
            await (await stack.enter_async_context(client)).sit(f"{ms} ms")
            seated.append((racer, client))
        screen.send("start")
        for racer, client in seated:
            await client.until(lambda racer=racer: len(racer.arrived_ms) >= rounds, timeout_s=15 * rounds)
        await screen.until(lambda: len(winners) >= rounds)

    seats = range(len(seated))
    return [
        Finish(
            fastest=min(seats, key=lambda seat: seated[seat][0].true_ms.get(round_id, math.inf)),
            judged=winners[round_id],
            first_to_arrive=min(seats, key=lambda seat: seated[seat][0].arrived_ms[round_id]),
        )
        for round_id in list(winners)[:rounds]
    ]


async def play_rooms(port: int, rooms: int, rounds: int, table: bool = False) -> Json:
    """Play up to a game's 20 rounds in each of several rooms, on the server at this loopback port."""
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        played = (play_room(session, port, f"{table} {room}", rounds, table) for room in range(rooms))
        finishes = [finish for room in await asyncio.gather(*played) for finish in room]

    def share(count: int) -> float:
        return round(count / len(finishes), 4)

    seats = range(len(ROUND_TRIPS_MS))
    return {
        "rounds": len(finishes),
        "right": share(sum(finish.judged == finish.fastest for finish in finishes)),
        "right_by_arrival": share(sum(finish.first_to_arrive == finish.fastest for finish in finishes)),
        "win_share": [share(sum(finish.judged == seat for finish in finishes)) for seat in seats],
        "win_share_by_arrival": [share(sum(f.first_to_arrive == seat for f in finishes)) for seat in seats],
    }


async def measure() -> tuple[Json, Json]:
    with tempfile.TemporaryDirectory() as folder:
        async with Node(Path(folder), PACE) as node:
            if QUICK:
                return await asyncio.gather(play_rooms(node.port, 60, 5), play_rooms(node.port, 20, 5, True))
            return await play_rooms(node.port, 110, 20), await play_rooms(node.port, 100, 20, True)


def main() -> None:
    with asyncio.Runner(loop_factory=new_loop) as runner:
        own, table = runner.run(measure())
    rows = [
        (
            where,
            how,
            figures["rounds"],
            f"{figures['right' + key]:.2%}",
            *(f"{s:.1%}" for s in figures["win_share" + key]),
        )
        for where, figures in (("Own screen", own), ("Table screen", table))
        for how, key in (("fair timing", ""), ("arrival order", "_by_arrival"))
    ]
    columns = [
        "Card read from",
        "Judged by",
        "Rounds",
        "Right winner",
        *(f"Wins, {ms} ms" for ms in ROUND_TRIPS_MS),
    ]
    report("Fair slaps", columns, rows, {**own, "table": table})


if __name__ == "__main__":
    main()
