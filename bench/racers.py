"""The scripted players of the fairness benchmarks, behind their slow links, and their rooms."""

import asyncio
import math
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from random import Random

import aiohttp

from bench.slow_link import SlowLink, Stalls
from harness.client import Client, Json, create_room
from tornaloco import Layout, Tornado, solve
from tornaloco.service.clock import system_ms

TABLE_ROUND_TRIP_MS = 10
MEDIAN_HAND_MS = 3000
HAND_SIGMA = 0.2
SPREAD_S = 5
"""Rooms start at random within this time, so that they do not all reveal together."""
ROUND_S = 20
"""Far longer than any round takes."""


@dataclass
class Hand:
    """One player's round. Moments are on the benchmark's own clock."""

    seen_ms: float
    slapped_ms: float = math.inf
    arrived_ms: float = math.inf
    judged_ms: float = math.inf
    result_ms: float = math.inf
    won: bool = False

    @property
    def true_ms(self) -> float:
        return self.slapped_ms - self.seen_ms


@dataclass
class Racer:
    link: SlowLink | None
    rng: Random
    hands: dict[int, Hand] = field(default_factory=dict)
    """By the room's number for the round."""
    settled: dict[int, Hand] = field(default_factory=dict)
    """By the card's place in the deck."""
    slapped: list[Hand] = field(default_factory=list)

    def hear(self, client: Client, message: Json) -> None:
        if message["type"] == "reveal" and not client.clock.reads_table:
            self.see(client, message, system_ms())
        elif message["type"] == "room" and message["game"] and message["game"]["result"]:
            self._note_result(client, message["game"], is_past=message["phase"] == "turning")

    def see(self, client: Client, reveal: Json, seen_ms: float) -> None:
        round_id = reveal["round"]
        if round_id in self.hands:
            return
        hand = self.hands[round_id] = Hand(seen_ms)
        hand_s = self.rng.lognormvariate(math.log(MEDIAN_HAND_MS), HAND_SIGMA) / 1000
        moves = solve(Layout.parse(client.side["layout"]), Tornado.parse(reveal["card"]))

        def press(kind: str, **fields: object) -> None:
            pressed_ms = system_ms()
            if kind == "slap":
                hand.slapped_ms = pressed_ms
            # A page takes no input once it shows the result.
            if client.clock.round == round_id and client.room["phase"] in ("countdown", "race"):
                page_ms = round(pressed_ms - client.clock.zero_ms)
                client.send(kind, seat=client.seat, round=round_id, ms=page_ms, **fields)
                if kind == "slap":
                    self.slapped.append(hand)

        loop = asyncio.get_running_loop()
        for count, move in enumerate(moves, start=2):
            loop.call_later(hand_s * count / (len(moves) + 2), lambda move=move: press("move", move=move))
        loop.call_later(hand_s, press, "slap")

    async def finish(self, client: Client, rounds: int) -> None:
        await client.until(
            lambda: len(self.settled) >= rounds or client.room["phase"] == "over", ROUND_S * rounds
        )
        assert self.link
        for hand, arrived_ms in zip(self.slapped, self.link.slaps_arrived_ms, strict=False):
            hand.arrived_ms = arrived_ms

    def _note_result(self, client: Client, game: Json, is_past: bool) -> None:
        """From any view that has it: a server whose disk is slow skips the one of the `result` phase."""
        hand, card = self.hands.get(game["round"] - is_past), game["number"] - is_past
        if hand and card not in self.settled:
            self.settled[card], hand.result_ms = hand, system_ms()
            for judged in game["result"]["hands"]:
                if judged["seat"] == client.seat:
                    hand.judged_ms, hand.won = judged["ms"], judged["verdict"] == "won"


@dataclass(frozen=True)
class Track:
    """A server on a loopback port, and the links that lead to it."""

    session: aiohttp.ClientSession
    port: int
    round_trips_ms: Sequence[int]
    stalls: Stalls

    async def race_in_a_party(self, seed: str, rounds: int, reads_table: bool) -> list[list[Hand]]:
        """Each round's hands, in the order of the links."""
        await asyncio.sleep(Random(seed).uniform(0, SPREAD_S))
        code, token = await create_room(self.session, f"http://127.0.0.1:{self.port}")
        seated: list[tuple[Racer, Client]] = []

        def show(_screen: Client, message: Json) -> None:
            if message["type"] == "reveal" and reads_table:
                seen_ms = system_ms()
                for racer, client in seated:
                    racer.see(client, message, seen_ms)

        async with AsyncExitStack() as stack:
            link = await self._link(stack, TABLE_ROUND_TRIP_MS, f"{seed} screen")
            screen = Client(self.session, link.url, code, token, show, table=True)
            await stack.enter_async_context(screen)
            for seat in range(len(self.round_trips_ms)):
                racer, client = await self._join(stack, seed, seat, code)
                client.clock.reads_table = reads_table
                await client.sit(f"Player {seat}")
                seated.append((racer, client))
            screen.send("start")
            await asyncio.gather(*(racer.finish(client, rounds) for racer, client in seated))
        return side_by_side([racer for racer, _ in seated], rounds)

    async def race_ranked_tries(self, seed: str, rounds: int) -> list[list[Hand]]:
        """Each link plays today's ranked try, alone in its room. Their hands are compared card by card."""

        async def play(seat: int) -> Racer:
            await asyncio.sleep(Random(f"{seed} {seat}").uniform(0, SPREAD_S))
            key = Random(f"{seed} key {seat}").randbytes(16).hex()
            code, token = await create_room(self.session, f"http://127.0.0.1:{self.port}", key, mode="daily")
            async with AsyncExitStack() as stack:
                racer, client = await self._join(stack, seed, seat, code, token)
                await client.sit(f"Player {seat}", player=key)
                assert client.room["game"]["run"]["ranked"]
                await racer.finish(client, rounds)
            return racer

        racers = await asyncio.gather(*map(play, range(len(self.round_trips_ms))))
        cards = side_by_side(racers, rounds)
        for hands in cards:
            best = min(hands, key=lambda hand: hand.judged_ms)
            for hand in hands:
                hand.won = hand is best
        return cards

    async def _link(self, stack: AsyncExitStack, round_trip_ms: int, seed: str) -> SlowLink:
        return await stack.enter_async_context(SlowLink(self.port, round_trip_ms, Random(seed), self.stalls))

    async def _join(
        self, stack: AsyncExitStack, seed: str, seat: int, code: str, token: str | None = None
    ) -> tuple[Racer, Client]:
        link = await self._link(stack, self.round_trips_ms[seat], f"{seed} link {seat}")
        racer = Racer(link, Random(f"{seed} hands {seat}"))
        return racer, await stack.enter_async_context(Client(self.session, link.url, code, token, racer.hear))


def side_by_side(racers: Sequence[Racer], rounds: int) -> list[list[Hand]]:
    cards = sorted(set.intersection(*(set(racer.settled) for racer in racers)))
    return [[racer.settled[card] for racer in racers] for card in cards[:rounds]]
