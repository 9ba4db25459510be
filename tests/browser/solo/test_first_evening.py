"""A child who cannot read, from the first press to the trail."""

import pytest
from playwright.sync_api import expect

from harness.browser.backstage import PATIENT_PACE, give_lessons, in_room, start_game
from harness.browser.chromium import TABLET, Devices
from harness.browser.modules import run_with
from harness.browser.runs import open_as, play_cards, shown
from harness.pasts import store_run, store_stars
from harness.serving import serving
from harness.tours.learning import copy_gesture
from harness.tours.party import seat_at_one_device
from tests.browser.checks import LANGUAGES
from tornaloco.rules.ruleset import FIRST_GAME, PRINTED


def follow_the_finger(child, until):
    """Do whatever it shows, reading nothing, until this is on the page."""
    page = child.page
    while page.wait_for_selector(f".gesture, [data-pointed], {until}") and not page.locator(until).count():
        if gesture := page.query_selector(".gesture"):
            copy_gesture(child, gesture)
        elif pointed := page.query_selector("[data-pointed]"):
            pointed.tap()
            page.wait_for_function("it => !(it.isConnected && it.matches('[data-pointed]'))", arg=pointed)


def stars_on_the_map(child):
    child.go("#/trail")
    shown(child, ".trail-stage")
    return child.page.locator(".trail-stage:enabled").evaluate_all("all => all.map(it => +it.dataset.stars)")


def test_the_finger_alone_leads_through_the_first_game_and_three_stages_and_a_restart_keeps_them(
    browser, tmp_path
):
    with Devices(browser, calm=True) as devices:
        with serving(tmp_path, pace=PATIENT_PACE) as server:
            child = devices.open(server)
            run_with(
                child.page,
                "features/game/guide.js",
                "({waitsMs}) => Object.assign(waitsMs, {stuck: 50, following: 50})",
            )
            child.action("solo").tap()
            follow_the_finger(child, ".podium")
            assert child.scores == [5, 0]
            for _ in range(3):
                follow_the_finger(child, ".table-card")
                follow_the_finger(child, ".stage-end")
            before = stars_on_the_map(child)
            child.page.goto("about:blank")
        with serving(tmp_path, pace=PATIENT_PACE, port=server.port, seed=2):
            assert stars_on_the_map(child) == before
            assert len(before) == 4 and min(before[:3]) >= 2
            child.go("")
            expect(child.action("trail")).to_contain_text(f"{sum(before)} stars")


@pytest.mark.either_host
def test_one_press_starts_a_kind_game_and_the_next_press_the_printed_one(devices, server):
    child = devices.open(server)
    offered_name = shown(child, "input[name=nickname]").get_attribute("placeholder")

    def play():
        child.action("solo").tap()
        child.wait_for("turning")
        state = in_room(server, child.code, lambda state: state)
        seats = [(seat.bot or seat.name) for seat in state.seating.seats.values()]
        return (
            state.match.game.rules,
            seats,
            [at for at, side in enumerate(state.seating.sides) if side.helped],
        )

    assert play() == (FIRST_GAME, [offered_name, "matched"], [0])
    play_cards(child, 5)
    child.action("trail").tap()
    shown(child, ".trail")
    child.go("")
    assert play() == (PRINTED, [offered_name, "matched"], [])


@pytest.mark.either_host
def test_each_profile_has_its_own_trail_and_wears_what_its_stars_earn(devices, server):
    store_stars(server, "Lola", [3, 2])
    lola = open_as(devices, server, "Lola", "#/trail")
    expect(lola.page.locator("[data-avatar=armadillo]")).to_be_disabled()
    shown(lola, "[data-pointed]").tap()
    play_cards(lola, 3)
    lola.action("wear").tap()
    lola.go("")
    lola.create("Lola")
    assert in_room(server, lola.code, lambda state: state.seating.seats[1].avatar) == 12
    lola.action("add-player").tap()
    lola.page.locator("input[name=guest]").fill("Bo")
    lola.action("seat-guests").tap()
    lola.go("")
    lola.page.locator("[data-profile=Bo]").tap()
    assert stars_on_the_map(lola) == [0]


@pytest.mark.either_host
def test_a_lesson_on_a_shared_tablet_comes_before_the_card_and_only_once(devices, server):
    tablet = seat_at_one_device(devices.open(server, "", TABLET), 2)
    start_game(server, tablet, "pedro:red", "1")
    give_lessons(server, tablet.code, 1500)
    tablet.slap()
    shown(tablet, "[data-lesson=pedro]")
    assert tablet.page.locator("[data-tornado]").count() == 0
    tablet.wait_for("race")
    tablet.go("")
    tablet.action("one-device").tap()
    tablet.action("seat-guests").tap()
    tablet.wait_for("lobby")
    to_learn = in_room(
        server, tablet.code, lambda state: [it.to_learn for it in state.seating.seats.values()]
    )
    assert [("pedro" in lessons, "tuck" in lessons) for lessons in to_learn] == [(False, True)] * 2


def test_a_parent_sets_a_childs_pace_watches_them_start_and_the_loser_gets_an_easier_game(devices, server):
    parent = devices.open(server).create("Ana")
    child = devices.open(server, parent.room).join("Bo")
    for pace in ("kid", "little_kid"):
        parent.action("pace").last.tap()
        expect(child.page.locator(f"input[value={pace}]")).to_be_checked()
    parent.page.get_by_text("Head starts, time and lock").click()
    parent.page.get_by_label("Delay for Ana").select_option("7000")
    parent.action("everyone-finishes").tap()
    expect(parent.action("everyone-finishes")).to_have_attribute("aria-pressed", "true")
    start_game(server, parent, "skull 1")
    parent.slap()
    child.wait_for("race")
    expect(child.page.locator(".straightened").get_by_role("img", name="skull and 1")).to_be_visible()
    expect(parent.page.locator(".rival .badge.finger")).to_be_visible()
    child.solve()
    expect(parent.page.locator(".held-back-row").get_by_role("img", name="skull")).to_be_visible()
    parent.page.locator(".cheer").first.tap()
    shown(child, "[data-emote=cheer]")
    child.slap()
    parent.wait_for("race")
    parent.slap()
    expect(parent.page.locator(".standing [data-feat]")).to_have_count(2)
    expect(child.action("easier")).to_have_count(0)
    parent.action("easier").tap()
    expect(child.page.locator(".rival .badge.finger")).to_be_visible()
    child.go("")
    expect(child.page.locator("input[value=little_kid]")).to_be_checked()


@pytest.mark.either_host
def test_a_helped_sprint_sets_no_best_and_is_no_challenge(devices, server):
    child = devices.open(server)
    child.page.locator("input[value=little_kid]").check()
    child.action("solo-games").tap()
    child.action("sprint").tap()
    play_cards(child)
    child.sees("With help, so it sets no best")
    expect(child.action("send-challenge")).to_have_count(0)
    child.go("#/solo")
    expect(child.action("sprint")).to_contain_text("No best yet")


@pytest.mark.parametrize("language", LANGUAGES)
def test_home_fits_a_phone_and_shows_the_streak(devices, server, language):
    for days_ago in (2, 1):
        store_run(server, "Lola", "daily", seed=days_ago, days_ago=days_ago)
    lola = open_as(devices, server, "Lola", "", locale=language)
    expect(lola.action("solo-games")).to_contain_text("2")
    assert lola.page.evaluate("document.documentElement.scrollHeight") == 844
    seat_at_one_device(lola, 4)
    lola.go("")
    shown(lola, "[data-action=way-back]")
    assert lola.page.evaluate("document.documentElement.scrollHeight") == 844
