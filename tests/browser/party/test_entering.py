"""From the home page, a player gets the room and the name that it showed."""

import pytest
from playwright.sync_api import expect

from harness.browser.backstage import in_room
from harness.browser.chromium import LAPTOP
from harness.browser.modules import run_with
from tests.browser.variations import first_then_exhaustive


def names(server, player):
    return in_room(server, player.code, lambda state: [seat.name for seat in state.seating.seats.values()])


def field(player):
    return player.page.locator("main input[name=nickname]")


@pytest.mark.parametrize("order", [("code", "nickname"), ("nickname", "code")])
def test_a_code_and_a_name_and_enter_join_the_room(devices, server, ana, order):
    bo = devices.open(server, "", LAPTOP)
    for name in order:
        bo.page.locator(f"input[name={name}]").fill({"code": ana.code, "nickname": "Bo"}[name])
    bo.page.keyboard.press("Enter")
    bo.wait_for("lobby")
    assert names(server, ana) == ["Ana", "Bo"]


def test_someone_who_joins_again_has_one_seat_under_the_name_that_home_showed(server, ana, bo):
    for name in ("Bob", "Bobby"):
        bo.go("")
        field(bo).fill(name)
        bo.page.locator("input[name=code]").fill(ana.code)
        bo.action("join").click()
        bo.wait_for("lobby")
        assert names(server, ana) == ["Ana", name]
        if name == "Bob":
            bo.action("remove").click()
            ana.sees("1 player")


def test_a_name_and_enter_start_a_game_against_bots(devices, server):
    ana = devices.open(server, "", LAPTOP)
    field(ana).fill("Ana")
    field(ana).press("Enter")
    expect(ana.page.locator("[data-layout]")).to_have_count(2)


@pytest.mark.parametrize("blank", first_then_exhaustive("\u3164", "\u200b\u200d", "\u2800 \ufe0f"))
def test_a_name_that_cannot_be_seen_starts_nothing(devices, server, blank):
    ana = devices.open(server)
    field(ana).fill(blank)
    ana.action("solo").click()
    ana.sees("A nickname needs 1 to 40 visible characters.")
    assert ana.page.url == ana.root


def test_spaces_do_not_hide_the_stand_in_name(devices, server):
    ana = devices.open(server)
    field(ana).fill("  ")
    expect(field(ana)).to_have_value("")
    shown = field(ana).get_attribute("placeholder")
    ana.action("solo").click()
    expect(ana.row()).to_be_visible()
    assert names(server, ana)[0] == shown


def test_when_the_seat_is_refused_no_game_starts_and_the_player_is_told_why(devices, server):
    ana = devices.open(server)
    run_with(ana.page, "browser/prefs.js", "({prefs}) => prefs.set('nickname', 'x'.repeat(41))")
    ana.action("solo").click()
    ana.sees("A nickname needs 1 to 40 visible characters.")
    ana.wait_for("lobby")
    ana.join("Ana")
    assert names(server, ana) == ["Ana"]


def test_home_shows_the_name_typed_in_a_dialog_or_in_another_tab(devices, server):
    ana = devices.open(server, "", LAPTOP)
    field(ana).fill("Ana")
    ana.action("one-device").click()
    ana.page.locator("dialog input[name=nickname]").fill("Anita")
    ana.action("close").click()
    expect(field(ana)).to_have_value("Anita")
    other_tab = ana.page.context.new_page()
    other_tab.goto(ana.root)
    other_tab.locator("input[name=nickname]").fill("Bo")
    expect(field(ana)).to_have_value("Bo")
    ana.action("create").click()
    ana.wait_for("lobby")
    assert names(server, ana) == ["Bo"]
