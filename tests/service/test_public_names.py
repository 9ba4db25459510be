"""The names on a public server's leaderboard."""

import asyncio
import time

import aiohttp
import pytest
from click.testing import CliRunner

from harness.serving import serving
from tests.service.conftest import PACE, Visitor
from tests.stores import shared_valkey, valkey
from tornaloco.cli.rename import rename
from tornaloco.rooms.lobby.drawn_names import NAMES, is_drawn

__all__ = ["shared_valkey", "valkey"]

PUBLIC = {"public_url": "https://games.example/", "pace": PACE}


async def board(visitor):
    return [line["name"] for line in (await visitor.get("daily"))["boards"][0]["standings"]]


async def shown_names(visitor, game):
    """Wherever the leaderboard leads."""
    replay, challenge = [await visitor.get(f"{route}/{game['replay']}") for route in ("games", "challenges")]
    return {*await board(visitor), *replay["names"][0], challenge["name"]}


async def test_a_public_server_draws_them_and_a_player_may_draw_again(tmp_path):
    with serving(tmp_path, **PUBLIC) as server:
        async with aiohttp.ClientSession() as session:
            rude = Visitor(session, server.url, "Rude")
            assert (await rude.get("daily"))["drawn_name"] == ""
            game = await rude.play(mode="daily")
            (name,) = await shown_names(rude, game)
            assert name in NAMES["en"]
            _, drawn = await rude.ask("POST", "name", json={"language": "fr"})
            assert drawn["name"] in NAMES["fr"]
            assert (
                await shown_names(rude, game) == {drawn["name"]} == {(await rude.get("daily"))["drawn_name"]}
            )


@pytest.mark.parametrize(
    "settings", [{"pace": PACE}, PUBLIC | {"typed_names": True}], ids=["at home", "allowed"]
)
async def test_elsewhere_they_are_as_typed(tmp_path, settings):
    with serving(tmp_path, **settings) as server:
        async with aiohttp.ClientSession() as session:
            ana = Visitor(session, server.url, "Ana")
            game = await ana.play(mode="daily")
            await ana.ask("POST", "name", json={})
            assert (await shown_names(ana, game), (await ana.get("daily"))["drawn_name"]) == ({"Ana"}, None)


@pytest.mark.parametrize("on", ["sqlite", "valkey"])
async def test_an_operator_replaces_one_for_good_while_the_server_runs(tmp_path, request, calendar, on):
    store = request.getfixturevalue("valkey").url if on == "valkey" else None
    where, calendar.now = ["--store", store] if store else ["--data", str(tmp_path)], time.time()
    with serving(tmp_path, typed_names=True, store=store, wall_clock=calendar, **PUBLIC) as server:
        async with aiohttp.ClientSession() as session:
            rude = Visitor(session, server.url, "Very Rude")
            game = await rude.play(mode="daily")
            missed, done = [
                await asyncio.to_thread(CliRunner().invoke, rename, [name, *where])
                for name in ("Polite", " very  RUDE")
            ]
            assert (missed.exit_code, "Nobody on today's leaderboard" in missed.output) == (1, True)
            (name,) = await shown_names(rude, game)
            assert (is_drawn(name), done.output) == (True, f"Now called {name}.\n")
            calendar.now += 86_400
            await rude.play(mode="daily")
            assert await board(rude) == [name]
