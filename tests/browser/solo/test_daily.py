import pytest
from playwright.sync_api import expect

from harness.browser.backstage import PATIENT_PACE
from harness.browser.runs import open_as, play_cards, shown, skip_cards
from harness.pasts import Calendar, store_run
from harness.serving import serving


@pytest.fixture
def calendar():
    return Calendar()


@pytest.fixture
def server(tmp_path, calendar):
    with serving(tmp_path, pace=PATIENT_PACE, wall_clock=calendar) as server:
        yield server


def test_the_daily_deck_across_midnight(devices, server, calendar):
    devices.allow("403")
    calendar.set("2030-05-15 23:59:58")
    store_run(server, "Ana", "daily", days_ago=1)
    ana = open_as(devices, server, "Ana", "#/solo", timezone_id="Pacific/Auckland")
    ana.sees("Wednesday 15 May")
    ana.action("daily").click()
    play_cards(ana, 3, misses=[2])
    skip_cards(ana, 7)
    ana.sees("No. 1 of 1")
    ana.sees("2-day streak")
    replay = f"g/{shown(ana, '[data-run]').get_attribute('data-run')}"
    ana.action("share-daily").click()
    title, marks, link = shown(ana, ".daily-share-text").inner_text().splitlines()
    assert (title, link) == ("Tornaloco daily deck, 15 May 2030", f"{ana.root}#/solo")
    assert marks == f"●○●○○○○○○○ {shown(ana, '.solo-total').inner_text()}"

    bo = open_as(devices, server, "Bo", replay)
    bo.page.get_by_role("link", name="Go to today").click()
    expect(shown(bo, ".ranking-line")).to_contain_text("Ana")
    bo.sees("runs on trust")
    ana.go("#/solo")
    shown(ana, "[data-daily=finished]")

    calendar.set("2030-05-16 00:00:01")
    for player in (ana, bo):
        shown(player, "[data-day='2030-05-16'][data-daily=open]")
        player.sees("Nobody has played yet")
    bo.go(replay)
    bo.sees("Round 1 of 10")
    ana.action("daily").click()
    skip_cards(ana, 10)
    ana.sees("3-day streak")


def test_an_unfinished_try_is_resumed_in_any_browser_and_after_midnight(devices, server, calendar):
    ana = open_as(devices, server, "Ana", "#/solo")
    ana.action("daily").click()
    play_cards(ana, 1)
    ana.wait_for("turning")
    layout = ana.layout()
    ana.go("#/solo")
    elsewhere = open_as(devices, server, "Ana", "#/solo")
    elsewhere.page.get_by_role("button", name="Carry on").click()
    elsewhere.sees("Card 2 of 10")
    assert elsewhere.layout() == layout

    calendar.set("2030-05-16 00:00:01")
    ana.page.reload()
    ana.action("earlier-daily").click()
    skip_cards(ana, 9)
    ana.sees("1-day streak")
    ana.go("#/solo")
    shown(ana, "[data-daily=open]")
