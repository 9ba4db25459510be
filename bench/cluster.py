"""Does a cluster survive losing one of its number?

Three nodes share a real Valkey. Fifty rooms of three scripted players play rematch after rematch, each room's
players starting on different nodes. Three faults come in turn: the node with the most rooms is killed; it is
frozen past its lease, then thawed; Valkey is killed and, 1 to 6 s later, started again. No load balancer
steers anyone away from a dead or frozen node: a player who reconnects just tries the next.

A room's takeover lasts from the fault until its lease has moved and the new owner has welcomed one of its
players. Lost and doubled results are counted as in bench/crash.py.
"""

import asyncio
import signal
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic

from bench.report import QUICK, percentile, report
from harness.marathon import SEATS, Table, audit, marathon, play_out
from harness.node import Node
from harness.valkey_server import ValkeyServer
from tornaloco.storage import open_store

FAULTS = 3 if QUICK else 20
NODES = 3
ROOMS = 12 if QUICK else 50
PLAY_S = (1.5, 3)
AWAY_S = (1, 6)
THINK_S = (0.05, 0.3)
PACE = {"turn_ms": 200, "quick_turn_ms": 100, "countdown_ms": 200, "result_ms": 100}
POLL_S = 0.05
GIVE_UP_S = 30
"""A room that has not been taken over by then counts as having taken this long."""


class Cluster:
    def __init__(self, valkey: ValkeyServer) -> None:
        self.valkey = valkey
        self.nodes: dict[bytes, Node] = {}
        """By the name that their leases carry."""

    async def start(self, node: Node) -> None:
        await node.start()
        names = {key.rpartition(b":")[2] for key in self.valkey.client.keys("tornaloco:node:*")}
        (name,) = names - self.nodes.keys()
        self.nodes[name] = node

    async def owners(self, tables: Sequence[Table]) -> list[bytes]:
        asking = self.valkey.client.pipeline(transaction=False)
        for table in tables:
            asking.hget(f"tornaloco:room:{table.code}", "lease")
        return [(lease or b"").partition(b" ")[0] for lease in await asyncio.to_thread(asking.execute)]

    async def lose_a_node(self, tables: Sequence[Table], how: signal.Signals) -> list[float]:
        """Returns the takeover time of each of its rooms."""
        owners = await self.owners(tables)
        ((name, _),) = Counter(owners).most_common(1)
        node, orphans = (
            self.nodes[name],
            [t for t, owner in zip(tables, owners, strict=True) if owner == name],
        )
        node.process.send_signal(how)
        took_s = await self._time_takeovers(orphans, name)
        if how == signal.SIGSTOP:
            node.process.send_signal(signal.SIGCONT)
        else:
            await node.stop()
            await self.start(node)
        return took_s

    async def lose_valkey(self, tables: Sequence[Table], away_s: float) -> int:
        """Returns how many players were told why their game had stopped."""
        for table in tables:
            table.told_to_wait.clear()
        self.valkey.kill()
        await asyncio.sleep(away_s)
        await asyncio.to_thread(self.valkey.start)
        return sum(len(table.told_to_wait) for table in tables)

    async def _time_takeovers(self, orphans: list[Table], old_owner: bytes) -> list[float]:
        began, took_s = monotonic(), []
        unmoved_at = dict.fromkeys(orphans, began)
        while unmoved_at and (asked_at := monotonic()) < began + GIVE_UP_S:
            waiting = list(unmoved_at)
            for table, owner in zip(waiting, await self.owners(waiting), strict=True):
                if owner == old_owner:
                    unmoved_at[table] = asked_at
                elif welcomes := [at for at in table.welcomed_at if at > unmoved_at[table]]:
                    took_s.append(welcomes[0] - began)
                    del unmoved_at[table]
            await asyncio.sleep(POLL_S)
        return took_s + [GIVE_UP_S] * len(unmoved_at)


async def play_on(tables: Sequence[Table], rng: Random) -> None:
    """Every room must show that it has resumed, by a new result, before the next fault."""

    def results(table: Table) -> int:
        return sum(map(len, table.ledger.told))

    before = {table: results(table) for table in tables}
    await asyncio.sleep(rng.uniform(*PLAY_S))
    deadline = monotonic() + GIVE_UP_S
    while stuck := [table.code for table in tables if results(table) == before[table]]:
        if monotonic() > deadline:
            sys.exit(f"These rooms did not resume: {' '.join(stuck)}")
        await asyncio.sleep(POLL_S)


async def main(folder: Path) -> None:
    rng = Random(1)
    takeovers_s: dict[signal.Signals, list[float]] = {signal.SIGKILL: [], signal.SIGSTOP: []}
    kinds = [(signal.SIGKILL, signal.SIGSTOP, None)[fault % 3] for fault in range(FAULTS)]
    told = 0
    with ValkeyServer(folder) as valkey:
        cluster = Cluster(valkey)
        async with AsyncExitStack() as on_exit:
            for _ in range(NODES):
                node = Node(folder, PACE, store=valkey.url)
                on_exit.push_async_callback(node.stop)
                await cluster.start(node)
            urls = [node.url for node in cluster.nodes.values()]
            tables = await on_exit.enter_async_context(marathon(urls, ROOMS, rng, THINK_S))
            for how in kinds:
                await play_on(tables, rng)
                if how:
                    takeovers_s[how] += await cluster.lose_a_node(tables, how)
                else:
                    told += await cluster.lose_valkey(tables, rng.uniform(*AWAY_S))
            unfinished = await play_out(tables)
        found = await audit(tables, open_store(folder, valkey.url))

    every_s = [*takeovers_s[signal.SIGKILL], *takeovers_s[signal.SIGSTOP]]
    p95_s, told_share = percentile(every_s, 0.95), told / (kinds.count(None) * ROOMS * SEATS)
    rows = [
        [name, kinds.count(how), f"{len(took)} takeovers: {_spread(took)}"]
        for name, (how, took) in zip(("Node killed", "Node frozen"), takeovers_s.items(), strict=True)
    ]
    rows.append(["Valkey restarted", kinds.count(None), f"{told_share:.0%} of players were told to wait"])
    outcome = f"{found.lost} lost, {found.doubled} doubled, {unfinished} games unfinished"
    rows.append(["All", FAULTS, f"{found.results} results in {found.games} games: {outcome}"])
    report(
        f"{NODES} nodes, {ROOMS} rooms",
        ["Fault", "Times", "Outcome"],
        rows,
        {"faults": FAULTS, "lost": found.lost, "doubled": found.doubled, "takeover_p95_s": round(p95_s, 2)}
        | {"takeover_max_s": round(max(every_s), 2), "unfinished": unfinished, "results": found.results},
    )
    sys.exit(bool(found.lost or found.doubled or unfinished))


def _spread(took_s: list[float]) -> str:
    return ", ".join(f"p{share * 100:g} {percentile(took_s, share):.1f} s" for share in (0.5, 0.95, 1))


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
