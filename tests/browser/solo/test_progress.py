import re

import pytest
from playwright.sync_api import expect

from harness.browser.runs import open_as, shown
from harness.pasts import store_run


def totals(player):
    return player.page.locator(".progress-totals dd")


@pytest.mark.either_host
def test_progress_gives_its_charts_as_tables_and_links_to_replays(devices, server):
    store_run(server, "Ana", "drill", drill="pedro", days_ago=14, step_ms=1000, misses=[1, 2])
    store_run(server, "Ana", "drill", drill="pedro", step_ms=500)
    ana = open_as(devices, server, "Ana", "#/progress")
    expect(totals(ana)).to_have_text(["2", "0", "90%", "0"])
    weeks = ana.page.get_by_role("table", name="Week by week").get_by_role("cell").all_inner_texts()
    earlier, later = (float(time.split()[0]) for time in weeks)
    assert earlier > later > 1
    kinds = ana.page.get_by_role("table", name="By kind of card")
    expect(kinds.get_by_role("row", name=re.compile(r"\d\.\d\d"))).to_contain_text("Pedro")
    shown(ana, ".recent-game").click()
    ana.sees("Round 1 of 10")


@pytest.mark.either_host
def test_erasing_asks_first(devices, server):
    devices.allow("404")
    run = store_run(server, "Ana")
    ana = open_as(devices, server, "Ana", "#/progress")
    ana.action("erase").click()
    ana.action("keep").click()
    ana.page.reload()
    expect(totals(ana).first).to_have_text("1")
    ana.action("erase").click()
    ana.action("confirm").click()
    ana.sees("Finish a game")
    ana.go(f"g/{run}")
    shown(ana, ".solo-notice [role=alert]")
