"""Teams, the table screen, guests at one keyboard, head starts and emotes."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from harness.browser.backstage import PATIENT_PACE, in_room, stack_deck, start_game
from harness.browser.chromium import LAPTOP, TV
from harness.serving import serving
from tests.wire import Wire
from tornaloco.rules.cards.moves import Move


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path, pace=replace(PATIENT_PACE, countdown_ms=1500)) as server:
        yield server


def test_two_teams_play_at_a_table_screen_that_hosts(devices, server):
    tv = devices.open(server, "", TV)
    tv.action("table").click()
    expect(tv.page.get_by_role("img", name="QR code")).to_be_visible()
    assert tv.page.url.endswith("/table")
    ana, bo, cy, di = (devices.open(server, tv.room).join(name) for name in ("Ana", "Bo", "Cy", "Di"))
    tv.action("set-up").click()
    tv.page.get_by_role("checkbox", name="Teams").check()
    for name, team in [("Ana", "2"), ("Bo", "2"), ("Cy", "3"), ("Di", "3")]:
        tv.page.get_by_label(f"Team of {name}").select_option(team)
        expect(tv.page.locator(f".team[data-key='{team}']")).to_contain_text(name)
    tv.action("close").click()
    bo.page.get_by_label("Only my cards here").check()
    in_room(server, tv.code, lambda state: setattr(state.options, "limit_s", 300))
    ana.action("ate-spicy").click()
    expect(tv.page.get_by_role("img", name="Turns the first card")).to_be_visible()
    tv.action("start").click()
    ana.wait_for("turning")
    stack_deck(server, tv.code, "chicken 2 skull 4")
    ana.turn()
    for player in (bo, cy, di):
        player.wait_for("race")
    expect(tv.page.locator("[data-tornado]")).to_be_visible()
    expect(tv.page.locator(".side .name")).to_have_text(["Bees", "Jellyfish"])
    expect(bo.page.locator("[data-tornado]")).to_be_hidden()
    expect(ana.row().locator(".held")).to_have_count(2)

    ana.press(*ana.path_for(Move("flip", 1)))
    bo.press(*bo.path_for(Move("flip", 3)))
    ana.release()
    bo.release()
    di.move(Move("flip", 4))
    for screen in (tv, ana, bo, cy, di):
        screen.shows(0, "chicken 2 skull 4")
        screen.shows(1, "1 2 3 chili")

    cy.slap()
    expect(di.action("slap")).to_contain_text("Slapped")
    expect(tv.page.locator(".landed > span")).to_have_count(1)
    bo.slap()
    tv.sees("Victory for Bees!")
    assert tv.scores == [1, 0]


def test_two_at_one_keyboard_share_a_room_with_a_remote_player(devices, server):
    laptop = devices.open(server, "", LAPTOP).create("Ana")
    laptop.action("add-player").click()
    laptop.page.get_by_label("Player 2").fill("Bo")
    laptop.action("seat-guests").click()
    laptop.sees("2 players")
    cy = devices.open(server, laptop.room).join("Cy")
    start_game(server, laptop, "skull 1", "1")
    laptop.turn()
    laptop.move(Move("flip", 2), seat=0, keys=True)
    laptop.solve(seat=1, keys=True)
    laptop.page.keyboard.press("Enter")
    cy.sees("Card for Bo!")
    assert cy.layouts[0] == "1 cactus 3 4"


def test_a_phone_that_reads_the_table_races_without_waiting_for_its_reveal(devices, server, wifi, ana):
    bo = devices.open(wifi, ana.room).join("Bo")
    tv = devices.open(server, f"{ana.room}/table", TV)
    bo.page.get_by_label("Only my cards here").check()
    start_game(server, ana, "chicken 2 3 4")
    ana.slap()
    expect(bo.page.locator(".countdown b")).to_be_attached()
    wifi.stall()
    bo.wait_for("race")
    bo.move(Move("flip", 1))
    bo.slap()
    tv.sees("Victory for Bo!")
    wifi.recover()


def test_a_side_that_gives_a_head_start_waits_and_is_timed_from_the_common_reveal(server, ana, bo):
    ana.page.get_by_text("Head starts, time and lock").click()
    ana.page.get_by_label("Delay for Ana").select_option("4000")
    start_game(server, ana, "1 2 3 4")
    ana.slap()
    ana.sees("You start 4.0\xa0s later")
    bo.wait_for("race")
    ana.sees("Go on, Bo!")
    assert ana.page.locator("[data-tornado]").count() == 0
    ana.wait_for("race")
    ana.slap()
    ana.wait_for("over")
    assert in_room(server, ana.code, lambda state: state.match.game.rounds[0].slaps[0].ms) >= 4000


def test_a_head_start_counts_down_on_a_phone_of_cards_alone(devices, server, ana, bo):
    devices.open(server, f"{ana.room}/table", TV)
    ana.page.get_by_label("Only my cards here").check()
    ana.page.get_by_text("Head starts, time and lock").click()
    ana.page.get_by_label("Delay for Ana").select_option("4000")
    start_game(server, ana, "1 2 3 4")
    ana.slap()

    left = ana.action("slap").get_by_role("timer")
    expect(left).to_be_visible()
    expect(left).to_have_text("4")
    expect(left).to_have_text(re.compile("[123]"))
    expect(ana.action("slap")).to_contain_text("Slap!")


def test_the_board_says_who_is_away_who_has_a_stand_in_and_who_is_out(server, ana):
    guests = [Wire(server, ana.code).hello().sit(name) for name in ("Bo", "Cy", "Di")]
    ana.sees("4 players")
    start_game(server, ana, "1 2 3 4")
    bo, cy, di = (ana.page.locator(f'[data-side="{side}"]') for side in (1, 2, 3))

    for guest in guests:
        guest.close()
    expect(ana.page.locator(".absence")).to_have_text(["Away"] * 3)
    ana.action("menu").click()
    ana.page.get_by_label("Give away the seat of Cy").select_option(label="Bot")
    ana.page.get_by_role("button", name="Remove Di").click()
    ana.page.locator("[data-action=confirm]").click()

    expect(di.locator(".absence")).to_have_text("Out")
    expect(di.locator("[data-layout]")).to_be_hidden()
    expect(cy.locator(".absence")).to_have_text("Bot plays")
    expect(bo.locator("[data-layout]")).to_be_visible()


def test_a_latecomer_watches_and_is_dealt_into_the_next_game(devices, server, ana, bo):
    start_game(server, ana, "1 2 3 4")
    ana.turn()
    cy = devices.open(server, ana.room).join("Cy")
    cy.sees("You are watching, and will play in the next game.")
    ana.move(Move("flip", 1))
    cy.shows(0, "chicken 2 3 4")
    ana.slap()
    bo.slap()
    ana.action("rematch").click()
    expect(cy.page.locator("[data-layout]").nth(2)).to_have_attribute("data-mine", "")


@pytest.mark.lively
def test_an_emote_shows_on_its_sender_and_is_spoken(ana, bo):
    ana.action("emotes").click()
    ana.page.get_by_role("button", name="Wow!").click()
    expect(bo.page.locator(".seat", has_text="Ana").locator("[data-emote=wow]")).to_be_visible()
    expect(bo.page.locator("[data-spoken]")).to_contain_text("Ana: Wow!")
    expect(bo.page.locator("[data-emote]")).to_have_count(0)


def test_a_rivals_cards_wait_while_one_is_held_and_then_catch_up(server, ana, bo):
    start_game(server, ana, "1 2 3 4")
    ana.turn()
    bo.wait_for("race")
    ana.press(*ana.path_for(Move("flip", 1)))
    bo.move(Move("flip", 3), keys=True)
    ana.shows(1, "1 2 skull 4")
    drawn = ana.page.locator(".rival [data-face=skull]")
    expect(drawn).to_have_attribute("data-up", "3")
    ana.release()
    expect(drawn).to_have_attribute("data-up", "skull")
    expect(ana.page.get_by_role("img", name="1; 2; skull; 4")).to_be_visible()
