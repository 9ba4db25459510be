"""House rules are chosen, seen by everyone, remembered and played."""

import json

import pytest
from playwright.sync_api import expect

from harness.browser.backstage import start_game
from harness.browser.chromium import LAPTOP, TV
from harness.browser.runs import answer, open_as, play_cards, shown
from tornaloco import Tornado

LITTLE_ONES = "8 cards · Everyone finishes · No penalty · 1 to 2 images · No Pedro"


def choose(player, preset):
    player.page.get_by_role("radio", name=preset, exact=True).last.check()


def in_force(player):
    return player.page.locator(".rules-in-force:visible").first


def stored_rules(player):
    return json.loads(player.page.evaluate("localStorage.tornaloco"))["houseRules"]


def test_the_host_chooses_and_everyone_sees_it(devices, server, ana, bo):
    tv = devices.open(server, f"{ana.room}/table", TV)
    expect(in_force(bo)).to_have_text("As printed")
    choose(ana, "Little ones")
    for guest in (bo, tv):
        expect(in_force(guest)).to_have_text(f"Little ones {LITTLE_ONES}")
        expect(guest.page.locator("[name=preset], [data-action=house-rules]")).to_have_count(0)

    ana.action("house-rules").click()
    ana.page.get_by_label("Deck").select_option("36")
    ana.page.get_by_label("Reverse").check()
    ana.page.get_by_label("One hand").check()
    ana.page.get_by_label("Everyone finishes").uncheck()
    ana.page.get_by_label("Penalty").check()
    ana.page.get_by_label("Spiral").select_option(label="3 images")
    ana.page.get_by_label("Faces").select_option(label="Numbers only")
    ana.action("done").click()
    chosen = "House rules 36 cards · One hand and Reverse · 3 images · Numbers only · No Pedro"
    expect(in_force(bo)).to_have_text(chosen)

    ana.action("start").click()
    spectator = devices.open(server, ana.room)
    for player in (ana, bo, tv, spectator):
        player.sees("Card 1 of 36")
        expect(in_force(player)).to_have_text(chosen)

    ana.go("")
    expect(ana.open_play_options().action("house-rules")).to_have_text(chosen)
    ana.action("close").click()
    expect(ana.create().action("house-rules")).to_have_text(chosen)
    assert "houseRules" not in bo.page.evaluate("localStorage.tornaloco")


def test_everyone_finishes_unless_the_host_moves_on(server, ana, bo):
    ana.add_bots("gentle")
    choose(ana, "Little ones")
    expect(in_force(bo)).to_contain_text("Little ones")
    start_game(server, ana, "1 2", "2 1", "3")
    ana.turn()
    ana.solve()
    ana.slap()
    expect(ana.action("slap")).to_have_text("Done! The others are still going…")
    bo.solve()
    bo.slap()
    expect(ana.page.locator(".landed > span")).to_have_count(2)
    expect(bo.action("move-on")).to_have_count(0)
    ana.action("move-on").tap()
    expect(bo.page.locator(".lifting i")).to_have_class(["verdict-mark right"] * 2)

    ana.turn()
    ana.slap()
    ana.action("move-on").tap()
    bo.sees("Nobody wins this card")
    ana.action("details").click()
    expect(ana.page.locator(".hand-line")).to_have_class(["hand-line wrong"])
    assert "costs a card" not in ana.page.locator("body").text_content()
    ana.action("close").click()

    ana.turn()
    ana.action("move-on").tap()
    bo.sees("Victory for Ana!")
    assert bo.scores == [1, 0, 0]

    ana.action("house-rules").click()
    choose(ana, "Quick")
    ana.action("done").click()
    expect(in_force(bo)).to_have_text("Quick 6 cards")
    ana.action("rematch").click()
    bo.sees("Card 1 of 6")


def test_the_rules_dialog_follows_the_rules_in_force(ana, bo):
    untrue = ["gives back a won card", "2 seconds after", "five cards per", "Pedro asks for"]
    for preset, there, gone in [
        ("As printed", untrue, ["House rule:"]),
        ("Little ones", ["A wrong hand costs nothing.", "The deck has 8 cards.", "stays in the box"], untrue),
    ]:
        choose(ana, preset)
        expect(in_force(bo)).to_contain_text(preset)
        bo.action("rules").click()
        text = " ".join(shown(bo, "dialog.rules").text_content().split())
        assert [words for words in there + gone if words in text] == there
        bo.action("close").click()


@pytest.mark.either_host
def test_a_game_against_bots_is_played_under_the_remembered_rules(devices, server):
    ana = devices.open(server, device=LAPTOP).open_play_options()
    ana.page.locator("[name=level]").select_option("gentle")
    ana.action("house-rules").click()
    ana.page.get_by_label("Deck").select_option("3")
    ana.page.get_by_label("Spiral").select_option(label="1 image")
    ana.page.get_by_label("Faces").select_option(label="Pictures only")
    ana.page.get_by_label("Pedro").uncheck()
    ana.page.reload()
    ana.action("solo").click()
    for _ in range(3):
        # A bot may be the first to turn.
        shown(ana, "[data-phase=race], .pad[data-mood=turn]")
        if ana.page.locator(".pad[data-mood=turn]").count():
            ana.turn()
        [image] = Tornado.parse(shown(ana, "[data-tornado]").get_attribute("data-tornado")).images
        assert not image.isdigit()
        answer(ana)
    ana.wait_for("over")
    assert ana.scores == [3, 0, 0]
    ana.page.goto(ana.action("replay").evaluate("link => link.href"))
    expect(in_force(ana)).to_have_text("House rules 3 cards · 1 image · Pictures only · No Pedro")


@pytest.mark.either_host
def test_a_sprint_under_house_rules_has_a_best_of_its_own(devices, server):
    ana = open_as(devices, server, "Ana", "", LAPTOP).open_play_options()
    choose(ana, "Little ones")
    ana.action("house-rules").click()
    ana.page.get_by_label("Deck").select_option("3")
    ana.action("done").click()
    expect(ana.page.locator("dialog")).to_have_count(1)
    ana.action("close").click()
    expect(ana.page.locator("dialog")).to_have_count(0)
    ana.go("#/solo")
    rules = "3 cards · 1 to 2 images · No Pedro"
    expect(ana.action("sprint-own")).to_have_text(f"{rules}No best yet")
    ana.action("sprint-own").click()
    play_cards(ana, 3)
    ana.sees("Your personal best!")
    run = shown(ana, "[data-run]").get_attribute("data-run")
    ana.go("#/solo")
    expect(ana.action("sprint-own")).to_contain_text("Best:")
    expect(ana.action("sprint")).to_contain_text("No best yet")
    for path in ("#/progress", f"c/{run}"):
        ana.go(path)
        ana.sees(rules)
    ana.action("challenge").click()
    ana.sees("Card 1 of 3")


def test_remembered_rules_that_are_damaged_are_as_printed(devices, server):
    ana = devices.open(server).open_play_options()
    choose(ana, "Quick")
    assert stored_rules(ana) == {"cards": 6}
    for damaged in [
        "quick",
        [6],
        {"cards": 37},
        {"cards": "6"},
        {"cards": 6, "images": [3, 2]},
        {"spices": ["hand", "pepper"]},
        {"spices": "hand"},
        {"penalty": 0},
        {"scoring": "time"},
    ]:
        ana.page.evaluate("text => localStorage.tornaloco = text", json.dumps({"houseRules": damaged}))
        ana.page.reload()
        expect(ana.action("play-options")).to_have_accessible_name("Rules and bots: As printed")
    expect(ana.create().page.get_by_role("radio", name="As printed")).to_be_checked()
