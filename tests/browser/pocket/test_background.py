"""A tab in the background pauses its game."""

import pytest
from playwright.sync_api import expect

from harness.browser.backstage import in_room, stack_deck
from harness.browser.runs import answer, open_as, shown
from tests.browser.party.test_waiting import HIDE
from tornaloco.rules.cards.moves import Move


def look_away(player):
    player.page.evaluate(HIDE, True)
    shown(player, ".stage.paused")
    expect(player.page.locator("[data-tornado]")).to_have_count(0)


def look_back(player):
    player.page.evaluate(HIDE, False)
    expect(player.page.locator(".stage.paused")).to_have_count(0)


@pytest.mark.exhaustive
def test_a_game_against_bots_waits_and_its_replay_leads_back_to_it(devices, site):
    ana = open_as(devices, site, "Ana", "")
    ana.action("solo").click()
    ana.sees("Your turn to turn the card!")
    stack_deck(site, ana.code, "chicken", "skull 1")
    ana.turn()
    answer(ana)
    ana.turn()
    look_away(ana)
    look_back(ana)
    assert ana.scores == [1, 0]
    ana.turn()
    answer(ana)
    ana.sees("You win!")
    ana.action("replay").click()
    shown(ana, ".replay")
    ana.page.go_back()
    ana.action("rematch").click()
    ana.wait_for("turning")


def test_a_sprint_goes_on_with_the_same_card_row_and_clock(devices, site):
    ana = open_as(devices, site, "Ana", "#/solo")
    ana.action("sprint").click()
    ana.turn()
    card = ana.page.locator("[data-tornado]").get_attribute("data-tornado")
    ana.move(Move("flip", 2), keys=True)
    look_away(ana)
    spent_ms = in_room(site, ana.code, lambda state: state.match.spent_ms)
    look_back(ana)
    ana.sees("The same card goes on")
    ana.turn()
    expect(ana.page.locator("[data-tornado]")).to_have_attribute("data-tornado", card)
    ana.shows(0, "1 cactus 3 4")
    answer(ana)
    [played] = in_room(site, ana.code, lambda state: state.match.game.rounds)
    assert played.winner == 0
    assert played.moves[0].layout == "1 cactus 3 4" and played.slaps[0].ms > spent_ms > 0
