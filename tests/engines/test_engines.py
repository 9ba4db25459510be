"""The game in Safari's engine and in the oldest Chromium that it supports, on a phone and a TV."""

from pathlib import Path

import pytest

from harness.browser.animations import as_drawn
from harness.engines.old_chromium import old_chromium
from harness.engines.playing import DECK, lay_row, open_room, start_game, turn, win_card, winner_line
from harness.engines.webkit import webkit
from harness.pasts import store_game

pytestmark = pytest.mark.exhaustive

ENGINES = {"webkit": (webkit, (450, 844)), "chromium-94": (old_chromium, (390, 844))}
TV = (1920, 1080)
MISFITS = (Path(__file__).parents[1] / "browser/misfits.js").read_text().rstrip(";\n")
CARDS = Path(__file__).with_name("cards.js").read_text().rstrip(";\n")
# Only misfits.js asks for it, and Chromium has it from 105.
CHECK_VISIBILITY = """Element.prototype.checkVisibility ??= function () {
  return this.getClientRects().length > 0 && getComputedStyle(this).visibility === "visible";
}, null"""


@pytest.fixture(params=ENGINES)
def engine(request):
    return request.param


@pytest.fixture
def faults():
    return []


@pytest.fixture
def look(engine, faults, photograph):
    """Waits for a scene, takes its picture, and notes in `faults` what is wrong with its layout."""

    async def look(page, scene, selector):
        await page.until(selector)
        await page.settle()
        await photograph(page, f"{engine}-{scene}")
        await page.evaluate(f"({CHECK_VISIBILITY})")
        found = await page.evaluate(as_drawn(f"[...({MISFITS})(innerWidth), ...({CARDS})()]"))
        faults.extend(f"{scene}: {line}" for line in found)

    return look


async def test_a_whole_game_by_mouse_with_a_table_screen(engine, server, look, faults):
    browser, size = ENGINES[engine]
    async with browser(size) as phone, browser(TV) as tv:
        await phone.open(server.url)
        await look(phone, "home", "[data-action=create]")
        code = await open_room(phone)
        await tv.open(f"{server.url}/r/{code}/table")
        await look(tv, "table-lobby", ".share-qr svg")
        await look(phone, "lobby", "[data-action=start]")
        await start_game(phone, server, code)
        await look(phone, "turning", "[data-mine]")

        dragged = set()
        for number in range(1, len(DECK) + 1):
            await turn(phone)
            dragged |= await lay_row(phone)
            for page, screen in ((phone, ""), (tv, "table-")):
                await look(page, f"{screen}race-{number}", "body[data-phase=race] [data-tornado]")
            await win_card(phone)
            if number == 1:
                await look(phone, "result", ".moment .sequence")
                await look(tv, "table-result", ".moment .caption")

        assert await winner_line(phone) == "You win!"
        await look(phone, "podium", ".podium")
        await look(tv, "table-podium", ".podium")
        assert dragged == {"flip", "place", "tuck"}
    assert faults + phone.errors + tv.errors == []


async def test_the_dialogs_and_the_pages_for_one(engine, server, look, faults):
    browser, size = ENGINES[engine]
    game, _ = store_game(server, [["Lola"], ["Mango"]], seed=3)
    async with browser(size) as page:
        await page.open(server.url)
        for dialog in ("settings", "play-options", "one-device", "tutorial"):
            await page.click(f"[data-action={dialog}]")
            await look(page, dialog, "dialog[open]")
            await page.click("dialog [data-action=close]")
        for scene, path, selector in [
            ("solo", "#/solo", ".hub"),
            ("progress", "#/progress", ".solo-notice"),
            ("replay", f"g/{game}", ".replay [data-face]"),
        ]:
            await page.open(f"{server.url}/{path}")
            await look(page, scene, selector)
    assert faults + page.errors == []


async def test_errors_and_a_broken_layout_are_noticed(engine, server):
    browser, size = ENGINES[engine]
    async with browser(size) as page:
        await page.open(server.url)
        await start_game(page, server, await open_room(page))
        await turn(page)
        await page.evaluate("(document.querySelector('[data-tornado]').style.display = 'none')")
        assert await page.evaluate(f"({CARDS})()") == ["the Tornado card is only 0 by 0"]
        await page.evaluate("(console.error('first'), document.body.setAttribute('style', 'top: 0'))")
        await page.settle()
    assert ["first" in page.errors[0], "style-src" in page.errors[1]] == [True, True]
