"""Friends who come through a tunnel, which is the stand-in's, and who lose it."""

import io
import signal

import pytest
from PIL import Image
from playwright.sync_api import expect

from harness.browser.backstage import PATIENT_PACE, start_game
from harness.browser.chromium import LAPTOP
from harness.browser.runs import open_as
from harness.pasts import store_run
from harness.qr import scan
from harness.serving import serving
from harness.tunnels import StandIn
from tests.browser.checks import misfits, violations
from tests.wire import eventually
from tornaloco.server.tunnel.tunnel import Tunnel

pytestmark = pytest.mark.posix


@pytest.fixture
def stand_in(tmp_path):
    """Each run connects when the test says."""
    return StandIn(tmp_path / "bin", "waits", "waits")


@pytest.fixture
def server(tmp_path, stand_in):
    tunnel = Tunnel(str(stand_in.program), look_every_s=0.1, patience_s=600, rests_s=[0])
    with serving(tmp_path, pace=PATIENT_PACE, tunnel=tunnel) as server:
        yield server


def connect(stand_in, number):
    eventually(lambda: len(stand_in.runs) > number)
    stand_in.runs[number].signal(signal.SIGUSR2)
    return stand_in.runs[number]


def shows_link(host, link):
    expect(host.page.locator(".share-link")).to_have_text(link)
    code = host.page.locator("[data-qr]")
    expect(code.locator("svg")).to_be_visible()
    code.evaluate("it => it.scrollIntoView({block: 'center'})")  # A notice may lie along the screen's edge.
    assert scan(Image.open(io.BytesIO(code.screenshot()))) == [link]


def flaws(player):
    """An absent player's row is meant to have its label on top."""
    return [it for it in misfits(player.page) if 'overlaps "Away"' not in it] + violations(player.page)


def test_a_friend_loses_the_tunnel_in_mid_game_and_gets_his_seat_back(devices, server, stand_in):
    devices.allow("WebSocket", "net::ERR_")
    ana = devices.open(server, device=LAPTOP).create("Ana")
    ana.sees("Opening a link for friends far away")
    first = connect(stand_in, 0)
    shows_link(ana, first.address + ana.room)
    bo = devices.open(server, ana.room, clock=True, **first.far_away).join("Bo")
    start_game(server, ana, "2", "3", "4")
    ana.turn()
    bo.wait_for("race")
    bo.solve()
    bo.slap()
    bo.wait_for("turning")

    first.signal(signal.SIGKILL)
    ana.sees("The link for friends far away is down")
    second = connect(stand_in, 1)
    ana.sees("Friends far away need a new link")
    ana.action("new-link").click()
    shows_link(ana, second.address + ana.room)
    ana.action("close").click()
    bo.sees("Reconnecting")
    bo.clock.fast_forward(10_000)
    bo.sees("Ask the host for the new one")

    bo = devices.open(server, ana.room, **second.far_away)
    bo.sees("Were you playing here?")
    bo.page.get_by_role("button", name="I am Bo").click()
    bo.sees("The host has been asked")
    ana.sees("Bo is back")
    assert flaws(ana) == []
    ana.action("give-back").click()
    expect(bo.row()).to_have_attribute("data-score", "1")
    expect(ana.page.locator(".question")).to_have_count(0)
    bo.turn()
    bo.solve()
    bo.slap()
    expect(bo.row()).to_have_attribute("data-score", "2")


@pytest.mark.exhaustive
def test_in_a_locked_lobby_the_host_is_shown_the_way_to_let_him_back(devices, server, stand_in, ana):
    devices.allow("WebSocket", "net::ERR_")
    first = connect(stand_in, 0)
    shows_link(ana, first.address + ana.room)
    devices.open(server, ana.room, **first.far_away).join("Bo")
    ana.page.locator(".options summary").click()
    ana.page.get_by_label("Lock the room").check()

    first.signal(signal.SIGKILL)
    second = connect(stand_in, 1)
    ana.sees("Friends far away need a new link")  # First, since it moves the QR code as it comes.
    shows_link(ana, second.address + ana.room)
    assert flaws(ana) == []
    ana.action("new-link").click()
    ana.sees("They cannot come back while the room is locked")
    assert flaws(ana) == []
    ana.page.locator("dialog").get_by_label("Lock the room").uncheck()
    ana.action("close").click()

    bo = devices.open(server, ana.room, **second.far_away)
    bo.sees("Were you playing here?")
    assert flaws(bo) == []
    bo.join("bo")
    ana.sees("3 players")
    ana.sees("is back")
    ana.action("give-back").click()
    bo.sees("2 players")


@pytest.mark.exhaustive
def test_a_recovery_card_does_not_name_an_address_that_will_not_last(devices, server, stand_in, ana):
    shows_link(ana, connect(stand_in, 0).address + ana.room)
    store_run(server, "Ana")
    phone = open_as(devices, server, "Ana", "#/players")
    phone.action("card").click()
    expect(phone.page.locator(".share-link")).to_contain_text(f"{phone.root}#/card/")
