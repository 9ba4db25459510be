"""Back, leaving, and finding the way back in."""

import pytest
from playwright.sync_api import expect

from harness.browser.backstage import in_room, start_game
from harness.browser.chromium import LAPTOP
from harness.browser.modules import run_with
from tests.browser.variations import first_then_exhaustive
from tests.wire import eventually
from tornaloco.server.http.keys import ROOMS

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, {get() { throw new Error("blocked") }})"""


def names(server, code):
    return in_room(server, code, lambda state: [seat.name for seat in state.seating.seats.values()])


def back(player):
    player.page.evaluate("setTimeout(() => history.back())")


def pref(player, name):
    return run_with(player.page, "browser/prefs.js", "({prefs}, name) => prefs.get(name)", name)


def test_back_from_the_tutorial_goes_home_and_then_off_the_site(devices, server):
    ana = devices.open(server)
    for close in (back, lambda player: player.action("skip").click()):
        ana.action("tutorial").click()
        expect(ana.page.locator("dialog")).to_be_visible()
        close(ana)
        expect(ana.page.locator("dialog")).to_have_count(0)
        assert ana.page.url == ana.root
    back(ana)
    expect(ana.page).to_have_url("about:blank")


@pytest.mark.parametrize("reload", first_then_exhaustive(True, False))
def test_back_in_a_game_asks_first(server, ana, bo, reload):
    start_game(server, ana, "1 2 3 4", "1")
    if reload:
        bo.page.reload()
    bo.wait_for("turning")
    for answer, left in (("keep", ["Ana", "Bo"]), ("confirm", ["Ana"])):
        back(bo)
        bo.sees("Leave this game?")
        bo.action(answer).click()
        expect(bo.page.locator("dialog")).to_have_count(0)
        eventually(lambda left=left: names(server, ana.code) == left)
    bo.wait_for("home")
    back(bo)
    expect(bo.page).to_have_url("about:blank")


@pytest.mark.parametrize("pause_is_answered", [True, False])
def test_back_in_a_solo_run_asks_first_and_the_run_waits(devices, server, pause_is_answered):
    ana = devices.open(server, "#/solo")
    ana.action("sprint").click()
    ana.wait_for("turning")
    if not pause_is_answered:
        code = ana.code
        (link,) = server.call(lambda app: list(app[ROOMS].running[code].connections.values()))
        link.send = lambda _text: None
    back(ana)
    ana.sees("You can come back to it from the home page.")
    expect(ana.page.locator(".paused")).to_have_count(int(pause_is_answered))
    ana.action("confirm").click()
    ana.action("way-back").click()
    ana.wait_for("turning")
    expect(ana.page.locator(".paused")).to_have_count(0)


def test_back_in_a_lobby_gives_up_the_seat(ana, bo):
    ana.sees("2 players")
    back(bo)
    bo.wait_for("home")
    ana.sees("1 player")
    assert bo.action("way-back").count() == 0


def test_back_asks_a_host_whose_guests_are_waiting(ana, absent_bo):
    back(ana)
    ana.sees("Another player becomes the host.")


def test_the_way_back_leads_to_a_seat_after_a_table_screen_and_another_game(ana):
    room, code = ana.room, ana.code
    ana.go(f"{room}/table")
    ana.wait_for("lobby")
    ana.go("")
    ana.action("create").click()
    ana.wait_for("lobby")
    back(ana)
    expect(ana.action("way-back")).to_have_text(f"Back to room {code}")
    ana.action("way-back").click()
    expect(ana.page.get_by_role("button", name="Remove Ana")).to_be_visible()


def test_leaving_with_trophies_asks_first(server, ana, idle_bot):
    start_game(server, ana, "1 2 3 4")
    ana.turn()
    ana.slap()
    ana.wait_for("over")
    ana.page.get_by_role("button", name="Leave").click()
    ana.sees("The trophies that you have won here will be lost.")
    ana.action("keep").click()
    assert "Ana" in names(server, ana.code)


@pytest.mark.parametrize("reload", [False, True])
def test_a_leave_arrives_once_the_network_is_back(devices, server, wifi, ana, reload):
    bo = devices.open(wifi, ana.room, LAPTOP).join("Bo")
    bo.action("menu").click()
    expect(bo.action("leave")).to_be_visible()
    wifi.cut()
    bo.page.context.set_offline(True)
    bo.action("leave").click()
    bo.wait_for("home")
    assert names(server, ana.code) == ["Ana", "Bo"]
    if reload:
        bo.page.goto("about:blank")
    bo.page.context.set_offline(False)
    if reload:
        bo.go("")
    ana.sees("1 player")
    eventually(lambda: pref(bo, "leaving") == [])


def test_home_offers_the_way_back_for_as_long_as_the_seat_is_there(ana, bo):
    bo.go("")
    expect(bo.action("way-back")).to_have_text(f"Back to room {ana.code}")
    bo.action("way-back").click()
    expect(bo.page.get_by_role("button", name="Remove Bo")).to_be_visible()
    bo.go("")
    ana.page.get_by_role("button", name="Remove Bo").click()
    ana.sees("1 player")
    bo.page.reload()
    bo.sees("Create a room")
    expect(bo.action("way-back")).to_have_count(0)


def test_home_offers_no_way_back_to_a_room_that_is_gone(devices, server):
    devices.allow("404")
    ana = devices.open(server)
    run_with(ana.page, "browser/prefs.js", "({prefs}) => prefs.set('rooms', ['r/BB2BB2'])")
    ana.page.reload()
    eventually(lambda: pref(ana, "rooms") == [])
    assert ana.action("way-back").count() == 0


def test_with_storage_blocked_a_reload_keeps_the_seat(devices, server, ana):
    bo = devices.open(server)
    bo.page.add_init_script(BLOCK_STORAGE)
    bo.go(ana.room)
    bo.join("Bo")
    for _ in range(2):
        bo.page.reload()
        expect(bo.page.get_by_role("button", name="Remove Bo")).to_be_visible()
    assert bo.page.url == bo.root + ana.room
    back(bo)
    ana.sees("1 player")
    bo.wait_for("home")
    bo.page.reload()
    expect(bo.page.locator("input[name=nickname]")).to_have_value("Bo")
