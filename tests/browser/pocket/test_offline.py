"""With no network, after one visit."""

from contextlib import suppress

from playwright.sync_api import Error, expect

from tests.browser.checks import violations
from tests.browser.pocket.visits import (
    has_won,
    is_told,
    new_tab,
    play_a_bot,
    visit_once,
    win_a_card,
    win_the_last_card,
)

CARDS = ("2 1 3 4", "1 2 3 4", "chicken 2 3 4")
COME_BACK_WHEN_FREE = """async () => {
  const [lock] = (await navigator.locks.query()).held;
  if (lock) await navigator.locks.request(lock.name, () => {});
  dispatchEvent(new Event("focus"));
}"""


def test_a_whole_game_outlasts_a_reload_and_other_pages_and_languages_are_there(devices, site):
    ana = visit_once(devices, site)
    ana.page.reload()
    play_a_bot(site, ana, *CARDS)
    win_a_card(ana)

    ana.page.reload()
    has_won(ana, 1)
    win_a_card(ana)
    win_the_last_card(ana)
    assert ana.scores == [3, 0]

    ana.go("index.html?from=a-chat#/progress")
    expect(ana.page.locator(".recent-game")).to_have_count(1)
    ana.action("settings").click()
    ana.page.locator("select[name=language]").select_option("de")
    ana.sees("Einstellungen")


def test_a_tab_that_is_killed_as_a_result_shows_has_kept_the_card(devices, site):
    ana = visit_once(devices, site)
    play_a_bot(site, ana, *CARDS)
    win_a_card(ana)
    with ana.page.expect_event("crash"), suppress(Error):
        ana.page.goto("chrome://kill")
    ana.page.close()

    again = new_tab(site, ana)
    again.action("way-back").click()
    has_won(again, 1)


def test_one_tab_plays_at_a_time_and_neither_loses_the_other_s_cards(devices, site):
    first = visit_once(devices, site)
    play_a_bot(site, first, *CARDS)
    win_a_card(first)

    second = new_tab(site, first, first.room)
    is_told(second, "other_tab")
    assert not second.page.workers
    assert violations(second.page) == []
    first.page.reload()
    has_won(first, 1)
    is_told(second, "other_tab")

    second.action("play-here").click()
    is_told(first, "other_tab")
    has_won(second, 1)
    win_a_card(second)

    second.page.close()
    first.page.evaluate(COME_BACK_WHEN_FREE)
    has_won(first, 2)
