from dataclasses import replace

import aiohttp
import pytest

from harness.client import Client
from harness.pasts import Calendar, key_of
from harness.serving import QUICK_PACE, serving
from tests.venues import open_venue, venue

__all__ = ["open_venue", "venue"]

PACE = replace(QUICK_PACE, countdown_ms=1, solo_result_ms=1, solo_turn_ms=1)


class Visitor:
    """One browser, with its history key."""

    def __init__(self, session, url, name):
        self.session, self.url, self.name = session, url, name

    async def ask(self, method, path, **body):
        """The status and the JSON."""
        headers = {"Authorization": f"Bearer {key_of(self.name)}"} if self.name else {}
        async with self.session.request(
            method, f"{self.url}/api/{path}", headers=headers, **body
        ) as response:
            return response.status, await response.json()

    async def get(self, path):
        status, answer = await self.ask("GET", path)
        assert status == 200, answer
        return answer

    async def refusal(self, method, path, **body):
        status, answer = await self.ask(method, path, **body)
        return status, answer.get("error")

    async def make_room(self, **wish):
        status, room = await self.ask("POST", "rooms", json=wish)
        assert status == 201, room
        return room

    async def play(self, room=None, **wish):
        """Get every card of a solo run right, over a real socket. Returns the game's last view."""
        room = room or await self.make_room(**wish)

        def answer_the_card(client, message):
            if message["type"] == "reveal":
                client.lay()
                client.race("slap")

        async with Client(self.session, self.url, room["code"], room["token"], answer_the_card) as client:
            await client.sit(self.name, player=key_of(self.name))
            await client.until(lambda: client.room["phase"] == "over")
        return client.room["game"]

    async def cards_of(self, game):
        return [played["card"] for played in (await self.get(f"games/{game['replay']}/file"))["rounds"]]


@pytest.fixture
def calendar():
    return Calendar()


@pytest.fixture
def start_server(tmp_path, calendar):
    return lambda folder="data", seed=1: serving(tmp_path / folder, seed=seed, pace=PACE, wall_clock=calendar)


@pytest.fixture
def server(start_server):
    with start_server() as running:
        yield running


@pytest.fixture
async def visit(server):
    async with aiohttp.ClientSession() as session:
        yield lambda name, at=server: Visitor(session, at.url, name)
