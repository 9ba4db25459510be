"""What the pages say of a history."""

import re

import pytest
from playwright.sync_api import expect

from harness.browser.runs import erase, open_as, play_cards, shown, skip_cards
from harness.pasts import store_game, store_run
from tornaloco.rules.ruleset import SPICY


def recent(player):
    return player.page.locator(".progress-recent .recent-words")


@pytest.mark.either_host
def test_back_after_erasing_shows_no_run(devices, server):
    devices.allow("404")
    ana = open_as(devices, server, "Anastasia", "#/solo")
    ana.action("daily").click()
    skip_cards(ana, 10)
    shown(ana, ".summary-actions a[href$=solo]").click()
    ana.page.get_by_role("link", name="Your progress").click()
    erase(ana)
    ana.page.go_back()
    shown(ana, "[data-daily=spent]")
    ana.page.go_back()
    shown(ana, ".notice[role=alert]")
    ana.go("")
    expect(ana.page.locator("input[name=nickname]")).to_have_value("")


@pytest.mark.either_host
def test_missing_every_card_is_no_best_and_a_slower_run_is_told_the_real_one(devices, server):
    ana = open_as(devices, server, "Ana", "#/solo")
    ana.action("sprint").click()
    skip_cards(ana, 10)
    ana.sees("10 missed cards")
    ana.action("sprint").click()
    play_cards(ana, 1)
    skip_cards(ana, 9)
    ana.sees("Your personal best!")
    best = shown(ana, ".solo-total").inner_text()
    ana.action("sprint").click()
    skip_cards(ana, 10)
    ana.sees(f"Best: {best}")


@pytest.mark.either_host
def test_progress_tells_its_games_apart_and_shows_an_evening_and_the_bests(devices, server, host):
    store_game(server, [["Ana"], ["Bo"]], days_ago=0.003)
    store_run(server, "Ana", step_ms=900, days_ago=0.002)
    store_run(server, "Ana", step_ms=600, rules=SPICY, days_ago=0.001)
    store_run(server, "Ana", "daily", step_ms=300)
    ana = open_as(devices, server, "Ana", "#/progress")
    first_try = "First try" if host == "pocket" else "Ranked"
    expect(recent(ana)).to_contain_text([first_try, "SprintSpicy", "SprintClassic", "Against Bo"])
    expect(ana.page.locator(".progress-bests .recent-game")).to_have_count(3)
    cells = ana.page.get_by_role("table", name="Game by game").get_by_role("cell").all_inner_texts()
    _, *runs = (float(time.split()[0]) for time in cells)
    assert runs == sorted(runs, reverse=True) and len(set(runs)) == 3


def test_a_locked_challenge_is_led_back_to_and_its_sender_hears_the_result(devices, server):
    devices.allow("403")
    store_run(server, "Ana", "daily", step_ms=200)
    ana = open_as(devices, server, "Ana", "#/solo")
    ana.action("send-challenge").click()
    ana.sees("only once they have played")
    bo = open_as(devices, server, "Bo", shown(ana, ".share-link span").inner_text())
    bo.page.get_by_role("link", name="Go to today").click()
    bo.action("daily").click()
    skip_cards(bo, 10)
    bo.action("unlocked").click()
    bo.action("challenge").click()
    skip_cards(bo, 10)
    bo.action("send-challenge").click()
    bo.sees("only once they have played")

    ana.go("")
    shown(ana, "[data-answers='1']").click()
    expect(shown(ana, "[data-answer=Bo]")).to_contain_text(re.compile("You beat Bo by"))
    shown(ana, "[data-answer=Bo]").click()
    ana.action("share-replay").click()
    ana.sees("opens only for those who have played")


def test_a_daily_try_outlasts_a_lost_answer_and_a_reload_while_it_connects(devices, server):
    devices.allow("ERR_FAILED")
    ana = open_as(devices, server, "Ana", "#/solo")

    def lose(route):
        route.fetch(url=route.request.url.replace("party.test", "127.0.0.1"), headers=without_origin(route))
        route.abort()

    def without_origin(route):
        return {name: value for name, value in route.request.headers.items() if name != "origin"}

    ana.page.route("**/api/rooms", lose, times=1)
    ana.page.evaluate("() => { WebSocket.prototype.send = () => {} }")
    ana.action("daily").click()
    ana.page.wait_for_url("**/r/*")
    ana.page.reload()
    ana.wait_for("turning")
    ana.turn()
    ana.page.go_back()
    ana.sees("This card will count as missed, which costs 30")
    ana.action("keep").click()
    ana.go("#/solo")
    shown(ana, "[data-daily=started]")
