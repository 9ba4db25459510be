import pytest
from playwright.sync_api import expect

from harness.browser.backstage import in_room
from harness.browser.chromium import LAPTOP
from harness.browser.modules import run_with
from harness.tours.learning import STEPS, copy_the_finger, open_lesson, reaches
from tests.browser.variations import first_then_exhaustive
from tornaloco.rules.ruleset import FIRST_GAME


def learned(page):
    return run_with(page, "browser/prefs.js", "({prefs}) => prefs.get('learned')")


@pytest.mark.either_host
def test_a_child_who_cannot_read_finishes_the_tutorial_by_copying_the_finger(devices, server):
    child = devices.open(server, viewport={"width": 320, "height": 568})
    child.action("tutorial").tap()

    moves = []
    for step in STEPS:
        reaches(child.page, step)
        moves.append(copy_the_finger(child, step))
    child.page.locator(".tutorial-card").tap()
    child.action("done").tap()

    assert all(moves) and sum(moves) <= 12
    child.wait_for("turning")
    assert in_room(server, child.code, lambda state: state.match.game.rules) == FIRST_GAME
    assert sorted(learned(child.page)) == ["pedro", "spiral", "tuck", "tutorial"]


def test_the_tutorial_can_be_finished_with_the_keys_that_it_shows_after_a_detour(devices, server):
    page = devices.open(server, device=LAPTOP).page
    open_lesson(page, "tutorial", "openTutorial")

    for step in STEPS:
        reaches(page, step)
        for key in ("Space", "x", "q"):
            page.keyboard.press(key)
        expect(page.locator("dialog [data-spoken]")).to_contain_text("Not yet")
        while keys := page.locator(f"[data-step={step}] .tutorial-keys kbd").all_text_contents():
            for key in keys:
                page.keyboard.press(key)
            if keys == ["Space"]:
                break

    reaches(page, "done")
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)


@pytest.mark.parametrize("how", first_then_exhaustive("skip", "lesson.close()"))
def test_the_tutorial_can_be_left_at_any_time(devices, server, how):
    player = devices.open(server)
    open_lesson(player.page, "tutorial", "openTutorial")
    copy_the_finger(player, "flip")

    player.action(how).tap() if how == "skip" else player.page.evaluate(how)

    player.page.evaluate("lesson.closed")
    expect(player.page.locator("dialog")).to_have_count(0)
    assert learned(player.page) == ["tutorial"]
