"""A sprint at its real pace between cards."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from harness.browser.backstage import PATIENT_PACE
from harness.browser.chromium import LAPTOP
from harness.browser.runs import open_as, shown, skip_cards
from harness.serving import serving
from tornaloco.rooms.base.pace import Pace


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path, pace=replace(PATIENT_PACE, flow_ms=Pace().flow_ms)) as server:
        yield server


def race(player, number):
    player.sees(f"Card {number} of 10")
    player.wait_for("race")
    player.solve(keys=True)
    player.page.keyboard.press("Space")


def test_cards_come_by_themselves_and_the_run_ends_with_a_medal(devices, server):
    ana = open_as(devices, server, "Ana", "#/solo", LAPTOP)
    ana.action("sprint").click()
    ana.turn()
    for number in range(1, 11):
        race(ana, number)
    expect(shown(ana, ".medals")).not_to_have_attribute("data-medal", "none")
    ana.page.keyboard.press("Backspace")
    skip_cards(ana, 10)
    shown(ana, "[data-medal=none]")


def test_one_key_or_press_begins_again_but_never_a_ranked_try(devices, server):
    ana = open_as(devices, server, "Ana", "#/solo", LAPTOP)
    ana.action("sprint").click()
    for restart in (lambda: ana.page.keyboard.press("Backspace"), lambda: ana.action("restart").click()):
        skip_cards(ana, 1)
        ana.turn()
        restart()
        ana.sees("Card 1 of 10")
    ana.go("#/solo")
    ana.action("daily").click()
    ana.wait_for("turning")
    expect(ana.action("restart")).to_have_count(0)
