"""Real processes, killed and frozen in the middle of games."""

import signal
from contextlib import AsyncExitStack
from random import Random

import pytest

from harness.client import SILENCE_S
from harness.cluster import PACE, Cluster, play_on
from harness.marathon import audit, marathon, play_out
from harness.node import Node
from tornaloco.server.cluster.mailbox import HEARTBEAT_S
from tornaloco.storage import open_store
from tornaloco.storage.valkey.leases import LEASE_S

PROMISE_S = 10


def test_the_waits_of_a_takeover_add_up_to_no_more_than_the_promise():
    """At worst the lease runs out, a beat notices, and the page then tries the frozen node first."""
    assert LEASE_S + HEARTBEAT_S + SILENCE_S <= PROMISE_S


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGSTOP], ids=["killed", "frozen past its lease"])
async def test_another_node_takes_over_and_no_result_is_lost_or_doubled(valkey, tmp_path, how):
    cluster, rng = Cluster(valkey), Random(1)
    async with AsyncExitStack() as on_exit:
        nodes = [Node(tmp_path, PACE, store=valkey.url) for _ in range(2)]
        for node in nodes:
            on_exit.push_async_callback(node.stop)
            await cluster.start(node)
        tables = await on_exit.enter_async_context(
            marathon([node.url for node in nodes], 4, rng, (0.01, 0.05))
        )
        await play_on(tables, rng)

        took_s = await cluster.lose_a_node(tables, how)

        assert len(took_s) >= 2
        assert max(took_s) <= PROMISE_S
        assert await play_out(tables) == 0
    found = await audit(tables, open_store(tmp_path, valkey.url))
    assert (found.games >= 4, found.lost, found.doubled) == (True, 0, 0)
