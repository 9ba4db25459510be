"""A page of the last release is left open in the middle of a game, while the server is upgraded."""

import json
import sqlite3
import time
import zlib
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.browser.backstage import PATIENT_PACE
from harness.browser.chromium import LAPTOP
from harness.browser.runs import answer
from harness.serving import serving

FIXTURES = Path(__file__).parents[2] / "fixtures"

OLD_PAGE = """<!doctype html><script>
  localStorage.tornaloco = JSON.stringify(STORED);
  const socket = new WebSocket(`${location.href.replace("http", "ws")}/ws`);
  socket.onopen = () =>
    socket.send(JSON.stringify({type: "hello", token: "ana-token", table: false, next: 12}));
  socket.onmessage = ({data}) => {
    const {type, release, token} = JSON.parse(data);
    if (type !== "welcome" || token !== "ana-token" || !release || release === "older") return;
    history.replaceState({reloadedFor: release}, "");
    location.reload();
  };
</script>"""
"""All that the first release's page does between finding the server again and reloading."""


@pytest.fixture
def server(tmp_path):
    """On the first release's data folder, where Ana has won two cards of a spicy game."""
    room = zlib.compress((FIXTURES / "room-1-party.json").read_bytes())
    with closing(sqlite3.connect(tmp_path / "tornaloco.db")) as database, database:
        database.executescript((FIXTURES / "database-1.sql").read_text(encoding="utf-8"))
        database.execute("UPDATE rooms SET saved_at = ?, packed = ?", (time.time(), b"\x01" + room))
    with serving(tmp_path, pace=PATIENT_PACE) as server:
        yield server


def test_a_page_left_open_reloads_into_this_release_and_finishes_its_game(devices, server):
    stored = json.loads((FIXTURES / "browser-settings-1.json").read_text(encoding="utf-8"))
    old_page = OLD_PAGE.replace("STORED", json.dumps(stored | {"tokens": [["r/KT7MP2", "ana-token"]]}))
    ana = devices.open(server, device=LAPTOP, hostname="127.0.0.1")
    ana.wait_for("home")
    ana.page.route(
        "**/r/KT7MP2", lambda route: route.fulfill(content_type="text/html", body=old_page), times=1
    )
    ana.page.goto(f"{ana.root}r/KT7MP2", wait_until="commit")

    ana.wait_for("turning")
    assert (ana.layouts, ana.scores) == (["chicken/2/3/4", "1 2 3 4"], [2, 0])
    expect(ana.page.locator(".room-bar [data-rules=spicy]")).to_contain_text("Picante")
    for _ in range(8):
        ana.turn()
        answer(ana)
    ana.wait_for("over")
    assert ana.scores == [10, 0]
