"""Does a long history slow the server down?

One folder is filled with 10,000 games and another with 100,000, through the store's own `save_room`. The mix
is the hard case for each request. Half are four-sided games over the past year, all with the same player in
them, and hers is the progress that is asked for. Half are ranked runs of today's deck, each by a new player,
and she is in the middle of that leaderboard.

A real server runs on each folder, and the two are asked in turn, so that both meet the same noise. Start-up
is from launching the process until it listens. Bytes per game are the growth of the file, so they include
indexes, progress and the leaderboard.
"""

import asyncio
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import AsyncExitStack
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import aiohttp
from msgspec.structs import replace

from bench.report import QUICK, percentile, report
from harness.client import Json
from harness.node import Node
from tornaloco.players.daily import day_at
from tornaloco.players.games import writes_for
from tornaloco.rooms.base.finished import FinishedGame, outcome
from tornaloco.rooms.base.pace import Pace
from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.rooms.modes.solo import SoloRun
from tornaloco.rooms.simulation import bot_room, play_out, simulate
from tornaloco.rules.ruleset import PRINTED, SPICY
from tornaloco.service.clock import system_ms
from tornaloco.storage.sqlite.store import SqliteStore

SIZES = (1_000, 10_000) if QUICK else (10_000, 100_000)
STARTS = 3 if QUICK else 7
REQUESTS = 200 if QUICK else 500
DISTINCT_GAMES = 50
RIVALS = 500
GAMES_PER_SAVE = 50
YEAR_S = 365 * 86_400
TYPICAL_RUN_MS = 40_000
HER_KEY = "the player who is in every game"
MAX_RATIO, MAX_REQUEST_MS = 2, 50


class History:
    def __init__(self) -> None:
        self.now = time.time()
        self.party_ids: list[str] = []
        self._rng = Random(1)
        self._parties = [self._party(seed) for seed in range(DISTINCT_GAMES)]
        self._runs = [self._run(seed) for seed in range(DISTINCT_GAMES)]

    def parties(self, count: int) -> Iterator[FinishedGame]:
        for _ in range(count):
            game, rival = self._rng.choice(self._parties), f"rival {self._rng.randrange(RIVALS)}"
            self.party_ids.append(self._rng.randbytes(16).hex())
            outcomes = [game.outcomes[0], replace(game.outcomes[1], player=fingerprint(rival))]
            yield replace(game, id=self.party_ids[-1], outcomes=outcomes)

    def runs(self, count: int, with_hers: bool) -> Iterator[FinishedGame]:
        for number in range(count):
            game, game_id = self._rng.choice(self._runs), self._rng.randbytes(16).hex()
            key, total_ms = game_id, round(TYPICAL_RUN_MS * self._rng.lognormvariate(0, 0.3))
            if with_hers and number == 0:
                key, total_ms = HER_KEY, TYPICAL_RUN_MS + 123
            outcomes = [replace(game.outcomes[0], player=fingerprint(key), total_ms=total_ms)]
            yield replace(game, id=game_id, outcomes=outcomes)

    def _party(self, seed: int) -> FinishedGame:
        record = simulate(seed, [1, 1, 1, 1], rules=SPICY if seed % 2 == 0 else PRINTED)
        return FinishedGame(
            "", "party", record, [outcome(record, fingerprint(HER_KEY), s, 0) for s in (0, 1)]
        )

    def _run(self, seed: int) -> FinishedGame:
        room = bot_room(seed, [1], PRINTED, ["quick"], Pace(), SoloRun("daily"))
        record = play_out(room, seed)
        return FinishedGame("", "daily", record, [outcome(record, "", 0, 0)], None, day_at(self.now), True)


async def fill(data: Path, games: Iterable[FinishedGame], first_at: float, step_s: float) -> int:
    """Returns how many bytes the database grew."""
    store, games, at = SqliteStore(data), iter(games), first_at
    before = store.path.stat().st_size
    while batch := list(islice(games, GAMES_PER_SAVE)):
        await store.save_room("FILLER", b"", writes_for(batch, at), at)
        at += step_s * len(batch)
    await store.close()
    return store.path.stat().st_size - before


async def ask(session: aiohttp.ClientSession, url: str, times_ms: list[float]) -> Json:
    began_ms = system_ms()
    async with session.get(url) as response:
        await response.read()
        times_ms.append(system_ms() - began_ms)
        answer: Json = await response.json()
    return answer


async def measure(folders: list[Path], party_ids: list[str]) -> dict[str, list[list[float]]]:
    """Times in milliseconds: by what was timed, then by size."""
    names = ("start_up", "progress", "leaderboard", "replay")
    times: dict[str, list[list[float]]] = {name: [[] for _ in SIZES] for name in names}
    nodes, rng = [Node(data) for data in folders], Random(2)
    for _ in range(STARTS):
        for node, taken in zip(nodes, times["start_up"], strict=True):
            began_ms = system_ms()
            async with node:
                taken.append(system_ms() - began_ms)
    async with AsyncExitStack() as on_exit:
        session = aiohttp.ClientSession(headers={"Authorization": f"Bearer {HER_KEY}"}, raise_for_status=True)
        await on_exit.enter_async_context(session)
        for node in nodes:
            await on_exit.enter_async_context(node)
        for _ in range(REQUESTS):
            for index, (node, size) in enumerate(zip(nodes, SIZES, strict=True)):
                game_id = party_ids[rng.randrange(size // 2)]
                progress = await ask(session, f"{node.url}/api/progress", times["progress"][index])
                daily = await ask(session, f"{node.url}/api/daily", times["leaderboard"][index])
                await ask(session, f"{node.url}/api/games/{game_id}", times["replay"][index])
                if (progress["games"], daily["boards"][0]["players"]) != (size // 2 + 1, size // 2):
                    sys.exit(
                        "The server does not show the whole history. Did the date change during the run?"
                    )
    return times


async def main(folder: Path) -> None:
    history, folders = History(), [folder / str(size) for size in SIZES]
    party_bytes = run_bytes = 0
    for index, (data, size, before) in enumerate(zip(folders, SIZES, (0, *SIZES), strict=False)):
        if before:
            shutil.copytree(folders[index - 1], data)
        half = (size - before) // 2
        party_bytes += await fill(data, history.parties(half), history.now - YEAR_S, YEAR_S / half)
        run_bytes += await fill(data, history.runs(half, with_hers=not before), history.now, 0)

    times = await measure(folders, history.party_ids)
    medians = {name: [round(median(taken), 2) for taken in by_size] for name, by_size in times.items()}
    ratios = {name: max(both) / min(both) for name, both in medians.items()}
    p99s = {name: max(percentile(taken, 0.99) for taken in by_size) for name, by_size in times.items()}
    request_p99_ms = max(ms for name, ms in p99s.items() if name != "start_up")
    per_party, per_run = party_bytes * 2 // SIZES[-1], run_bytes * 2 // SIZES[-1]
    report(
        f"{per_party:,} bytes per four-sided game; {per_run:,} per daily run, its new player included",
        ["", *(f"Median at {size:,} games" for size in SIZES), "Ratio", "p99", "Worst"],
        [
            [
                name,
                *(f"{ms:.2f} ms" for ms in both),
                f"{ratios[name]:.2f}",
                f"{p99s[name]:.1f} ms",
                f"{max(map(max, times[name])):.1f} ms",
            ]
            for name, both in medians.items()
        ],
        {"games": SIZES, **{f"{name}_ms": both for name, both in medians.items()}}
        | {"worst_ratio": round(max(ratios.values()), 2), "request_p99_ms": round(request_p99_ms, 1)}
        | {"bytes_per_game": (per_party + per_run) // 2, "bytes_per_party_game": per_party}
        | {"bytes_per_daily_run": per_run},
    )
    sys.exit(max(ratios.values()) > MAX_RATIO or request_p99_ms > MAX_REQUEST_MS)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
