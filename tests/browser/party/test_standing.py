"""Everyone is told where they stand, and has a control that leads on from there."""

import pytest
from playwright.sync_api import expect

from harness.browser.backstage import in_room, start_game
from harness.browser.chromium import LAPTOP
from tests.browser.party.test_host import open_menu
from tests.wire import Wire


def names(server, code):
    return in_room(server, code, lambda state: [seat.name for seat in state.seating.seats.values()])


def step_away(player):
    """Gives the way back."""
    address = player.page.url
    player.page.goto("about:blank")
    return lambda: player.page.goto(address)


def press(player, name):
    player.page.get_by_role("button", name=name, exact=True).click()


def test_a_player_changes_their_name_in_the_lobby_and_keeps_it(ana, bo):
    press(bo, "Change the name of Bo")
    expect(bo.page.locator("input[name=nickname]")).to_be_focused()
    bo.page.keyboard.type("Bob")
    bo.page.keyboard.press("Enter")
    ana.sees("Bob")
    bo.go("")
    expect(bo.page.locator("input[name=nickname]")).to_have_value("Bob")


def test_a_stand_in_host_is_told_when_it_begins_and_ends(ana, bo):
    come_back = step_away(ana)
    bo.sees("The host is away, so you stand in for now.")
    expect(bo.page.get_by_role("img", name="Standing in for the host")).to_be_visible()
    come_back()
    bo.sees("The host is back.")


def test_a_player_is_told_that_a_bot_played_and_has_his_cards_back(server, ana, bo):
    start_game(server, ana, "1 2 3 4", "1")
    come_back = step_away(bo)
    open_menu(ana).get_by_label("Give away the seat of Bo").select_option(label="Bot")
    ana.sees("Away: a bot plays")
    come_back()
    bo.sees("A bot played for Bo meanwhile.")
    expect(bo.page.locator("[data-layout]").nth(1)).to_have_attribute("data-mine", "")


def test_a_spectator_takes_a_seat_under_her_own_name(devices, server, ana, bo):
    start_game(server, ana, "1 2 3 4", "1")
    come_back = step_away(bo)
    cy = devices.open(server, ana.room)
    cy.page.locator("input[name=nickname]").fill("Cy")
    open_menu(ana).get_by_label("Give away the seat of Bo").select_option(label="Spectator 3")
    expect(ana.page.locator("dialog .seat").nth(1)).to_contain_text("Cy")
    come_back()
    bo.sees("Someone took over the cards of Bo")
    assert names(server, ana.code) == ["Ana", "Cy", "Bo"]


def test_the_host_lets_her_tv_into_a_locked_room_and_it_takes_over(devices, server, ana):
    ana.page.get_by_text("Head starts, time and lock").click()
    ana.page.get_by_label("Lock the room").check()
    tv = devices.open(server, f"{ana.room}/table", LAPTOP)
    tv.sees("Its host has been asked to let this screen in.")
    press(ana, "Let it in")
    tv.wait_for("lobby")
    open_menu(ana).get_by_label("Hand over hosting").select_option(label="Table screen")
    ana.sees("You stay the host until")
    press(tv, "Take over")
    expect(tv.action("add-bot")).to_be_visible()


def test_a_newcomer_ends_a_game_whose_players_have_gone_and_a_tv_is_told_when_all_leave(devices, server):
    tv = devices.open(server, device=LAPTOP)
    tv.action("table").click()
    tv.wait_for("lobby")
    ana = Wire(server, tv.code).hello().sit("Ana")
    tv.action("add-bot").click()
    tv.action("start").click()
    expect(tv.page.locator(".game")).to_be_visible()
    bo = devices.open(server, tv.room).join("Bo")
    ana.close()
    bo.action("to-lobby").click()
    bo.action("confirm").click()
    tv.action("set-up").click()
    press(tv, "Remove Ana")
    tv.action("close").click()
    tv.action("start").click()
    expect(bo.row()).to_be_visible()
    open_menu(bo)
    bo.action("leave").click()
    bo.action("confirm").click()
    tv.sees("Everyone who was playing has left")
    tv.wait_for("lobby")


def test_the_only_player_resumes_a_game_that_a_tv_hosts_after_a_reload(devices, server):
    tv = devices.open(server, device=LAPTOP)
    tv.action("table").click()
    tv.wait_for("lobby")
    ana = devices.open(server, tv.room).join("Ana")
    tv.action("add-bot").click()
    ana.action("ate-spicy").click()
    expect(tv.page.get_by_role("img", name="Turns the first card")).to_be_visible()
    tv.action("start").click()
    ana.wait_for("turning")
    open_menu(ana)
    ana.action("settings").click()
    expect(tv.page.locator(".paused")).to_be_visible()
    ana.page.reload()
    ana.action("resume").click()
    expect(tv.page.locator(".paused")).to_have_count(0)


def test_a_seventh_player_is_announced_with_the_teams(server, ana):
    ana.add_bots(*["gentle"] * 5)
    seventh = Wire(server, ana.code).hello().sit("Gus")
    ana.sees("More than six play in teams")
    seventh.send("leave", seat=seventh.seat)
    ana.sees("everyone plays alone again")
    expect(ana.page.locator("input[name=teams]")).not_to_be_checked()
    seventh.close()


def test_the_podium_has_a_step_for_everyone_who_ties_and_none_for_a_side_that_is_out(server, ana, absent_bo):
    ana.add_bots(*["gentle"] * 3)
    start_game(server, ana, "1 2 3 4")
    press(ana, "Menu")
    press(ana, "Remove Bo")
    ana.action("confirm").click()
    ana.action("close").click()
    ana.turn()
    ana.slap()
    ana.wait_for("over")
    expect(ana.page.locator(".step b")).to_have_text(["1", "2", "2", "2"])
    expect(ana.page.locator(".standing .rank")).to_have_text(["1", "Out", "2", "2", "2"])


@pytest.mark.exhaustive
def test_nobody_is_crowned_at_nil_nil(server, ana, absent_bo):
    start_game(server, ana, "2 1 3 4")
    ana.turn()
    ana.slap()
    ana.sees("Nobody holds a card.")
    expect(ana.page.locator(".step, .badge.trophy")).to_have_count(0)
