import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from harness.browser.backstage import FOR_EVER_MS
from harness.browser.chromium import LAPTOP
from harness.browser.runs import answer
from harness.node import Node
from tornaloco.rules.cards.moves import Move


class KillableServer(Node):
    """Its event loop has a thread of its own, since Playwright holds this one's."""

    def __init__(self, data, thread):
        super().__init__(data, {"turn_ms": FOR_EVER_MS, "countdown_ms": 200, "result_ms": 200})
        self._thread, self.loop = thread, asyncio.new_event_loop()

    def wait_for(self, step):
        self._thread.submit(self.loop.run_until_complete, step).result()


@pytest.fixture
def server(tmp_path):
    with ThreadPoolExecutor(1) as thread:
        server = KillableServer(tmp_path, thread)
        server.wait_for(server.start())
        yield server
        server.wait_for(server.stop())
        server.loop.close()


def test_open_pages_carry_on_after_the_server_is_killed_mid_round(devices, server):
    devices.allow("WebSocket")
    ana = devices.open(server).create("Ana")
    bo = devices.open(server, ana.room, LAPTOP).join("Bo")
    ana.action("ate-spicy").first.click()
    ana.action("start").click()
    ana.turn()
    answer(ana)
    bo.wait_for("turning")
    settled = bo.layouts

    ana.turn()
    bo.wait_for("race")
    seen = bo.page.locator("[data-tornado]").get_attribute("data-tornado")
    bo.move(Move("flip", 1), keys=True)
    ana.shows(1, "chicken 2 3 4")
    server.wait_for(server.stop())
    server.wait_for(server.start())

    for side, player in enumerate((ana, bo)):
        player.sees("That round starts again.")
        player.sees("Card 2 of 10")
        assert (player.layouts, player.scores) == (settled, [1, 0])
        assert str(player.layout()) == settled[side]
    ana.turn()
    bo.wait_for("race")
    expect(bo.page.locator("[data-tornado]")).not_to_have_attribute("data-tornado", seen)
    answer(bo)
    ana.wait_for("turning")
    assert ana.scores == [1, 1]
