import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.browser.backstage import in_room, start_game
from harness.browser.chromium import LAPTOP
from tests.browser.variations import first_then_exhaustive

STORED = Path(__file__).parents[2] / "fixtures" / "browser-settings-1.json"


def with_stored(player, text):
    expect(player.action("solo")).to_be_visible()  # By now, the page has stored the avatar that it picked.
    player.page.evaluate("text => localStorage.setItem('tornaloco', text)", text)
    player.page.reload()
    return player


@pytest.mark.parametrize(("locale", "words"), [("es-MX", "Crear una sala"), ("pt-BR", "Create a room")])
def test_the_language_comes_from_the_browser(devices, server, locale, words):
    expect(devices.open(server, locale=locale).action("create")).to_have_text(words)


def test_one_player_changes_language_in_the_middle_of_a_race(server, ana, bo):
    start_game(server, ana, "chicken 2 3 4")
    ana.turn()
    ana.action("menu").click()
    ana.page.get_by_role("button", name="Settings").click()
    ana.sees("The translations have not been reviewed by native speakers.")
    ana.page.get_by_label("Language").select_option("fr")
    expect(ana.page.get_by_role("heading", name="Réglages")).to_be_visible()
    ana.page.keyboard.press("Escape")
    ana.page.keyboard.press("Escape")
    ana.solve()
    ana.slap()
    ana.sees("Tu as gagné")
    bo.sees("Victory for Ana!")


def test_settings_take_effect_and_are_remembered(devices, server):
    ana = devices.open(server, "", LAPTOP)
    ana.action("settings").click()
    ana.page.get_by_label("Theme").select_option("dark")
    for setting in ("Mute", "Left-handed", "Relaxed pace"):
        ana.page.get_by_label(setting).check()
    ana.page.reload()
    expect(ana.page.locator("html")).to_have_attribute("data-theme", "dark")
    ana.create().add_bots("gentle")
    start_game(server, ana, "1")
    expect(ana.page.get_by_role("button", name="Mute")).to_have_attribute("aria-pressed", "true")
    assert ana.row().bounding_box()["x"] < ana.page.locator(".stage").bounding_box()["x"]
    assert in_room(server, ana.code, lambda state: state.options.relaxed)


def test_settings_stored_by_the_first_release_still_open(devices, server):
    stored = json.loads(STORED.read_text(encoding="utf-8"))
    ana = with_stored(devices.open(server), json.dumps(stored))
    expect(ana.page.get_by_label("Tu apodo")).to_have_value("Íñigo")
    expect(ana.open_play_options().page.locator("[name=level]")).to_have_value("quick")
    ana.action("close").click()
    ana.page.get_by_label("Tu apodo").fill("Ana")
    kept = json.loads(ana.page.evaluate("localStorage.tornaloco"))
    assert {name: kept[name] for name in stored} == {**stored, "nickname": "Ana", "version": 2}


@pytest.mark.parametrize(
    "stored",
    first_then_exhaustive('{"nickname": 7, "avatar": 99, "tokens": {}, "language": "xx"}', "{", "null"),
)
def test_damaged_settings_are_no_obstacle(devices, server, stored):
    ana = with_stored(devices.open(server), stored)
    ana.action("create").click()
    ana.sees("1 player")


def test_a_browser_that_blocks_storage_can_host(devices, server):
    ana = devices.open(server)
    ana.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no') }})"
    )
    ana.page.reload()
    ana.create().add_bots("gentle")
    expect(ana.action("start")).to_be_enabled()


@pytest.mark.lively
def test_nothing_moves_for_a_player_who_asks_for_less_motion(devices, server):
    ana = devices.open(server, reduced_motion="reduce").create()
    ana.add_bots("gentle")
    start_game(server, ana, "1 2 3 4")
    moving = "document.getAnimations().filter(each => each.effect.getTiming().duration > 0).length"
    assert ana.page.evaluate(moving) == 0
    ana.turn()
    ana.slap()
    ana.wait_for("over")
    assert ana.page.evaluate(moving) == 0
