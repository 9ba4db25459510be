"""The pocket edition in Safari's engine, and in a Chromium that can run only the served game."""

import json

import pytest

from harness.engines.old_chromium import old_chromium
from harness.engines.playing import lay_row, turn, win_card, winner_line
from harness.engines.webkit import webkit
from harness.pocket import Site
from tornaloco.page.assets import WEB

pytestmark = pytest.mark.exhaustive

CARDS = 3
ENGINE_SPELLS = 4
"""WebKit compiles the engine at each start, which on a busy machine outlasts the usual patience."""


async def test_webkit_plays_a_game_with_no_network_and_keeps_it(site_folder, photograph):
    async with webkit((450, 844)) as page:
        with Site(site_folder) as site:
            await page.open(site.url)
            await page.until("[data-offline=ready]")
        chosen = json.dumps({"houseRules": {"cards": CARDS}, "learned": ["house_rules"]})
        await page.evaluate(f"tornaloco.run('browser/prefs.js').prefs.change({chosen})")
        await page.open(f"{site.url}index.html")
        await page.click("[data-action=solo]")
        await page.until("body[data-phase=turning]", spells=ENGINE_SPELLS)
        for _ in range(CARDS):
            await turn(page)
            await lay_row(page)
            await win_card(page)
        assert await winner_line(page) == "You win!"
        await photograph(page, "webkit-pocket-podium")
        await page.open(f"{site.url}#/progress")
        assert await page.until(".progress-totals dd", "el => el.textContent", ENGINE_SPELLS) == "1"
    assert page.errors == []


async def test_chromium_94_is_told_plainly_and_downloads_no_engine(site_folder, photograph):
    words = json.loads((WEB / "lang/en.json").read_bytes())
    with Site(site_folder) as site:
        async with old_chromium((390, 844)) as page:
            await page.open(site.url)
            said = await page.until("[data-trouble=unsupported]", "el => el.innerText")
            await page.settle()
            await photograph(page, "chromium-94-pocket")
    assert words["pocket.unsupported"] in said
    assert [name for name, _ in site.sent if name.startswith("engine/")] == []
    assert page.errors == []
