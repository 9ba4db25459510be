"""The tutorial, the rules and the key map."""

from playwright.sync_api import expect

from harness.browser.animations import settle
from harness.browser.modules import run_with

STEPS = ["flip", "place", "centre", "tuck", "pedro", "slap"]

_FINGERTIP_PATH = """sheet => {
  const finger = sheet.lastElementChild;
  const onScreen = ({transform}) => {
    const onSheet = new DOMPoint().matrixTransform(new DOMMatrix(transform));
    const {x, y} = onSheet.matrixTransform(sheet.getScreenCTM());
    return [x, y];
  };
  return finger.getAnimations()[0].effect.getKeyframes().map(onScreen);
}"""


def open_lesson(page, module, opener):
    run_with(page, f"features/learn/{module}.js", f"(all) => void (window.lesson = all.{opener}())")
    expect(page.locator("dialog[open]")).to_be_visible()


def reaches(page, step):
    expect(page.locator("dialog")).to_have_attribute("data-step", step)


def copy_gesture(player, hint):
    settle(player.page)
    start, *rest = hint.evaluate(_FINGERTIP_PATH)
    player.press(start)
    for point in rest:
        player.slide(point)
    player.release()
    assert not hint.evaluate("hint => hint.isConnected"), "copying the finger made no move"


def copy_the_finger(player, step):
    """Do whatever the finger does for as long as it shows, reading nothing. Returns the number of moves."""
    page, moves = player.page, 0
    while hint := page.query_selector(f"[data-step={step}] .gesture"):
        copy_gesture(player, hint)
        moves += 1
    return moves


def learning(devices, server, **options):
    player = devices.open(server, **options)
    page = player.page
    open_lesson(page, "tutorial", "openTutorial")
    for step in STEPS:
        reaches(page, step)
        yield f"tutorial-{step}", page
        copy_the_finger(player, step)
    page.locator(".tutorial-card").click()
    reaches(page, "done")
    yield "tutorial-done", page
    run_with(page, "ui/language.js", "({loadMoreWords}) => loadMoreWords()")
    for module, opener in [("rules", "openRules"), ("key-guide", "openKeyGuide")]:
        page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_have_count(0)
        open_lesson(page, module, opener)
        yield module, page
