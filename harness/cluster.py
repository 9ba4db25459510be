"""Nodes that share a Valkey, and the faults that can befall them."""

import asyncio
import signal
import sys
from collections import Counter
from collections.abc import Sequence
from random import Random
from time import monotonic

from harness.marathon import Table
from harness.node import Node
from harness.valkey_server import ValkeyServer

PLAY_S = (1.5, 3)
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
