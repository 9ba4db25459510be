"""Does a cluster survive losing one of its number?

Three nodes share a real Valkey. Fifty rooms of scripted players, five of them crowds and five clubs, play
rematch after rematch, each room's players starting on different nodes.

Three faults come in turn: the node with the most rooms is killed; it is
frozen past its lease, then thawed; Valkey is killed and, 1 to 6 s later, started again. No load balancer
steers anyone away from a dead or frozen node: a player who reconnects just tries the next.

A room's takeover lasts from the fault until its lease has moved and the new owner has welcomed one of its
players. Lost and doubled results are counted as in bench/crash.py.
"""

import asyncio
import signal
import sys
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bench.report import QUICK, percentile, report
from harness.cluster import PACE, Cluster, play_on
from harness.marathon import audit, marathon, play_out
from harness.node import Node
from harness.valkey_server import ValkeyServer
from tornaloco.storage import open_store

FAULTS = 3 if QUICK else 20
NODES = 3
ROOMS = 12 if QUICK else 50
AWAY_S = (1, 6)
THINK_S = (0.05, 0.3)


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
    p95_s, told_share = (
        percentile(every_s, 0.95),
        told / (kinds.count(None) * sum(table.seats for table in tables)),
    )
    rows = [
        [name, kinds.count(how), f"{len(took)} takeovers: {_spread(took)}"]
        for name, (how, took) in zip(("Node killed", "Node frozen"), takeovers_s.items(), strict=True)
    ]
    rows.append(["Valkey restarted", kinds.count(None), f"{told_share:.0%} of players were told to wait"])
    outcome = f"{found.lost} lost, {found.doubled} doubled, {unfinished} games unfinished"
    rows.append(
        ["All", FAULTS, f"{found.results} results, {found.ratings} ratings, {found.games} games: {outcome}"]
    )
    report(
        f"{NODES} nodes, {ROOMS} rooms",
        ["Fault", "Times", "Outcome"],
        rows,
        {"faults": FAULTS, "lost": found.lost, "doubled": found.doubled, "takeover_p95_s": round(p95_s, 2)}
        | {"takeover_max_s": round(max(every_s), 2), "unfinished": unfinished, "results": found.results}
        | {"rating_changes": found.ratings},
    )
    sys.exit(bool(found.lost or found.doubled or unfinished))


def _spread(took_s: list[float]) -> str:
    return ", ".join(f"p{share * 100:g} {percentile(took_s, share):.1f} s" for share in (0.5, 0.95, 1))


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        asyncio.run(main(Path(temporary)))
