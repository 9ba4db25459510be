"""Neither bots nor other people disturb what a player is in the middle of."""

import pytest
from playwright.sync_api import expect

from harness.browser.backstage import in_room, start_game
from harness.browser.chromium import LAPTOP
from tests.wire import Wire, eventually


def is_paused(server, player):
    return in_room(server, player.code, lambda state: state.match.paused_by_host)


def open_settings(player):
    player.action("menu").click()
    expect(player.page.locator("dialog[open]")).to_be_visible()
    player.action("settings").click()
    expect(player.page.get_by_role("dialog", name="Settings")).to_be_visible()


def test_bots_wait_while_settings_is_open_although_someone_watches(server, ana, idle_bot):
    start_game(server, ana, "1 2 3 4", "1")
    watcher = Wire(server, ana.code).hello()
    open_settings(ana)
    eventually(lambda: is_paused(server, ana))
    for left in (1, 0):
        ana.action("close").click()
        expect(ana.page.locator("dialog")).to_have_count(left)
    ana.sees("Turn the card")
    assert not is_paused(server, ana)
    watcher.close()


def test_bots_wait_for_the_only_player_although_a_tv_hosts(devices, server):
    tv = devices.open(server, "", LAPTOP)
    tv.action("table").click()
    tv.wait_for("lobby")
    ana = devices.open(server, tv.room).join("Ana")
    tv.action("add-bot").click()
    tv.action("start").click()
    expect(ana.row()).to_be_visible()
    open_settings(ana)
    eventually(lambda: is_paused(server, ana))


def test_bots_wait_behind_the_menu_and_a_pause_chosen_there_lasts(server, ana, idle_bot):
    start_game(server, ana, "1 2 3 4", "1")
    ana.turn()
    ana.action("menu").click()
    expect(ana.page.locator(".paused")).to_have_count(1)
    expect(ana.action("pause")).to_have_text("Pause")
    ana.action("pause").click()
    expect(ana.page.locator("dialog")).to_have_count(0)
    ana.action("resume").click()
    ana.sees("That round starts again.")


def test_settings_and_a_half_typed_name_outlast_the_start_of_a_game(devices, server, ana, bo):
    cy = devices.open(server, ana.room, LAPTOP)
    cy.page.locator("input[name=nickname]").press_sequentially("Crus")
    for _ in range(3):
        cy.page.keyboard.press("ArrowLeft")
    open_settings(bo)
    start_game(server, ana, "1 2 3 4", "1")
    ana.turn()
    for player in (bo, cy):
        player.wait_for("race")
    assert bo.page.locator("dialog[open]").count() == 2
    cy.page.keyboard.type("y")
    expect(cy.page.locator("input[name=nickname]")).to_have_value("Cyrus")


def test_the_emote_picker_stays_open_when_a_game_starts(server, ana, bo):
    bo.action("emotes").click()
    start_game(server, ana, "1")
    bo.wait_for("turning")
    expect(bo.action("emotes")).to_be_focused()
    bo.page.locator(".emote-picker button").first.click()
    expect(ana.page.locator("[data-emote]")).to_be_visible()


@pytest.mark.usefixtures("idle_bot")
def test_a_list_in_use_keeps_its_focus_and_its_place_as_others_come_and_go(server, ana):
    ana.page.get_by_text("Head starts, time and lock").click()
    limit = ana.page.locator("select[name=limit]")
    limit.focus()
    scrolled = "[...document.querySelectorAll('*')].some((el) => el.scrollTop > 0)"
    assert ana.page.evaluate(scrolled)
    bo = Wire(server, ana.code).hello().sit("Bo")
    bo.send("emote", seat=bo.seat, emote="wow")
    expect(ana.page.locator("[data-emote]")).to_have_count(1)
    bo.send("leave", seat=bo.seat)
    ana.sees("2 players")
    bo.close()
    expect(limit).to_be_focused()
    expect(limit).to_be_in_viewport()
