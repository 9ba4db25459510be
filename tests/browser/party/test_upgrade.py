"""A page of the last release is left open in the middle of a game, while the server is upgraded."""

import json
import sqlite3
import time
import zlib
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect

from harness.browser.backstage import PATIENT_PACE
from harness.browser.chromium import LAPTOP
from harness.browser.runs import answer
from harness.serving import serving

FIXTURES = Path(__file__).parents[2] / "fixtures"

OLD_PAGE = """<!doctype html><link rel="icon" href="data:,"><script>
  localStorage.tornaloco = JSON.stringify(STORED);
  (function connect() {
    const socket = new WebSocket(`${location.href.replace("http", "ws")}/ws`);
    socket.onclose = () => setTimeout(connect, 250);
    socket.onopen = () =>
      socket.send(JSON.stringify({type: "hello", token: "ana-token", table: false, next: 12}));
    socket.onmessage = ({data}) => {
      const {type, release, token} = JSON.parse(data);
      if (type !== "welcome" || token !== "ana-token" || !release) return;
      history.replaceState({reloadedFor: release}, "");
      location.reload();
    };
  })();
</script>"""
"""All that the first release's page does between losing its server and reloading."""


class OldServer(BaseHTTPRequestHandler):
    def do_GET(self):
        stored = json.loads((FIXTURES / "browser-settings-1.json").read_text(encoding="utf-8"))
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        stored["tokens"] = [["r/KT7MP2", "ana-token"]]
        self.wfile.write(OLD_PAGE.replace("STORED", json.dumps(stored)).encode())


@pytest.fixture
def old_data(tmp_path):
    """The first release's data folder, where Ana has won two cards of a spicy game."""
    room = zlib.compress((FIXTURES / "room-1-party.json").read_bytes())
    with closing(sqlite3.connect(tmp_path / "tornaloco.db")) as database, database:
        database.executescript((FIXTURES / "database-1.sql").read_text(encoding="utf-8"))
        database.execute("UPDATE rooms SET saved_at = ?, packed = ?", (time.time(), b"\x01" + room))
    return tmp_path


def test_a_page_left_open_reloads_into_this_release_and_finishes_its_game(devices, old_data):
    devices.allow("WebSocket")
    with ThreadingHTTPServer(("127.0.0.1", 0), OldServer) as old:
        old.port = old.server_port
        Thread(target=old.serve_forever, daemon=True).start()
        ana = devices.open(old, "r/KT7MP2", LAPTOP)
        old.shutdown()

    with serving(old_data, port=old.port, pace=PATIENT_PACE):
        ana.wait_for("turning")
        assert (ana.layouts, ana.scores) == (["chicken/2/3/4", "1 2 3 4"], [2, 0])
        expect(ana.page.locator(".room-bar [data-rules=spicy]")).to_contain_text("Picante")
        for _ in range(8):
            ana.turn()
            answer(ana)
        ana.wait_for("over")
        assert ana.scores == [10, 0]
