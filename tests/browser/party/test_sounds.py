"""The tune, and lessons read aloud."""

import json

import pytest
from playwright.sync_api import expect

from harness.browser.backstage import give_lessons, start_game

LATE_NOTES = """
  window.late = 0;
  const {start} = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    late += when > this.context.currentTime + 3;
    start.call(this, when);
  };
"""
"""Only a tune lasts for seconds."""

VOICES = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
  speechSynthesis.getVoices = () => VOICES;
  speechSynthesis.speak = ({text, voice}) => spoken.push([voice.name, text]);
"""
"""The test machine has no voice installed."""
ONLINE = {"name": "online", "lang": "en-GB", "localService": False}
LOCAL = [{"name": name, "lang": name, "localService": True} for name in ("fr-FR", "en-US")]


def prepared(devices, server, script, path="", **options):
    player = devices.open(server, "healthz", **options)
    player.page.add_init_script(script)
    player.go(path)
    return player


def hears_a_tune(player):
    player.page.wait_for_function("() => late > 0")
    player.page.evaluate("late = 0")


@pytest.mark.lively
def test_one_screen_plays_the_tune_in_the_lobby_and_on_the_podium_unless_it_is_switched_off(devices, server):
    ana = prepared(devices, server, LATE_NOTES)
    ana.action("rules").click()
    ana.action("close").click()
    bo = prepared(devices, server, LATE_NOTES, ana.create().room).join("Bo")
    hears_a_tune(ana)
    start_game(server, ana, "1 2 3 4")
    ana.turn()
    ana.slap()
    hears_a_tune(ana)

    ana.action("menu").click()
    ana.action("settings").click()
    ana.page.locator("input[name=music]").uncheck()
    for _ in range(2):
        ana.action("close").click()
    ana.action("to-lobby").click()
    for player in (ana, bo):
        player.wait_for("lobby")
        assert player.page.evaluate("late") == 0


def test_lessons_are_read_by_a_local_voice_of_the_players_language(devices, server):
    ana = prepared(devices, server, VOICES.replace("VOICES", json.dumps([ONLINE, *LOCAL])))
    ana.action("tutorial").click()
    caption = ana.page.locator(".tutorial-caption").inner_text()
    assert ana.page.evaluate("spoken") == []
    ana.action("read-aloud").click()
    assert ana.page.evaluate("spoken") == [["en-US", caption]]
    ana.action("close").click()

    ana.create().add_bots("gentle")
    start_game(server, ana, "pedro:red", "1")
    give_lessons(server, ana.code)
    ana.slap()
    ana.page.wait_for_function("() => spoken.at(-1)[1].includes('Pedro')")


def test_with_no_local_voice_it_is_not_offered(devices, server):
    ana = prepared(devices, server, VOICES.replace("VOICES", json.dumps([ONLINE])))
    ana.action("settings").click()
    expect(ana.page.locator("input[name=music]")).to_be_checked()
    expect(ana.page.locator("input[name=readAloud]")).to_have_count(0)
