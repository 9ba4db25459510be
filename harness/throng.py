"""Scripted players of a crowd, on real sockets and a thread of their own, to stand beside real browsers."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AsyncExitStack, contextmanager
from functools import partial

import aiohttp

from harness.client import Client
from harness.pasts import key_of

SPREAD_MS = 500
WRONG_EVERY = 6


def is_wrong(player, card):
    """Whether that scripted player, from 0, slaps a wrong row for that card, from 1."""
    return (player + card) % WRONG_EVERY == 0


def _answer(player, client, message):
    if message["type"] != "reveal" or not client.room["game"]["sides"]:
        return
    card = client.room["game"]["number"]

    def slap():
        client.lay(wrongly=is_wrong(player, card))
        client.race("slap")

    asyncio.get_running_loop().call_later((100 + (player * 37 + card * player * 83) % SPREAD_MS) / 1000, slap)


@contextmanager
def throng(server, code, players, idle=0, **sitting):
    """`players` are numbered; a count stands for 0 up to it. The first `idle` never slap."""
    players = range(players) if isinstance(players, int) else players
    seated, stop = Future(), Future()

    async def play():
        async with AsyncExitStack() as stack:
            session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=len(players)))
            await stack.enter_async_context(session)
            clients = []
            for place, player in enumerate(players):
                script = None if place < idle else partial(_answer, player)
                clients.append(
                    await stack.enter_async_context(Client(session, server.url, code, None, script))
                )
                wish = {"player": key_of(f"Pupil {player}"), "avatar": player % 12} | sitting
                await clients[-1].sit(f"Pupil {player}", **wish)
            seated.set_result(clients)
            await asyncio.wrap_future(stop)

    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(asyncio.run, play())
        playing.add_done_callback(lambda _: seated.done() or seated.set_exception(playing.exception()))
        try:
            yield seated.result()
        finally:
            stop.set_result(None)
