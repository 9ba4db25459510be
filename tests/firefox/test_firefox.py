import pytest

from harness.browser import gestures
from harness.browser.backstage import PATIENT_PACE, in_room, stack_deck
from harness.browser.chromium import HOSTNAME
from harness.serving import serving
from tests.firefox.firefox import firefox
from tornaloco import Layout, Tornado, solve

DECK = [("2 1^ 3", "sombrero"), ("chili^ 2", "reverse"), ("pedro:green", "hand"), "3^ 1"]
MY_CARDS = f"({gestures.SETTLED_CARDS})(document.querySelector('[data-mine]'))"


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path, pace=PATIENT_PACE) as server:
        yield server


async def test_a_whole_spicy_game_in_firefox_by_mouse_and_keyboard(server, tmp_path):
    async with firefox(tmp_path / "profile") as page:
        await page.open(f"http://{HOSTNAME}:{server.port}/")
        assert await page.evaluate("isSecureContext") is False
        await page.click("[data-action=create]")
        await page.until(".share-qr svg")  # Until it comes, the buttons may still move.
        await page.click("[data-action=add-bot]")
        await page.until("select[name=level]")
        code = (await page.evaluate("location.pathname")).split("/")[-1]
        in_room(server, code, lambda state: setattr(state.options, "limit_s", 300))
        for control in ("input[value=spicy]", "[data-action=ate-spicy]", "[data-action=start]:enabled"):
            await page.click(control)

        await page.until("body[data-phase=turning]")
        stack_deck(server, code, *DECK)

        dragged = set()
        for number in range(len(DECK)):
            await page.until("body[data-phase=turning]")
            await page.click("[data-action=slap]")
            card = await page.until("body[data-phase=race] [data-tornado]")
            layout = Layout.parse((await page.until("[data-mine]"))["layout"])
            for move in solve(layout, Tornado.parse(card["tornado"]), card.get("spice")):
                if number % 2:
                    await page.type(key.lower() for key in gestures.keys_for(move, layout))
                else:
                    await page.drag(gestures.path_for(move, layout, await page.evaluate(MY_CARDS)))
                    dragged.add(move.kind)
                layout = layout.apply(move)
                await page.until(f"[data-mine][data-layout='{layout}']")
            await (page.type(" ") if number % 2 else page.click("[data-tornado]"))
            await page.until(f"[data-mine][data-score='{number + 1}']")

        await page.until("body[data-phase=over] [data-action=rematch]")
        assert await page.evaluate("document.querySelector('.podium h2').textContent") == "You win!"
        assert dragged == {"flip", "place", "tuck"}
        assert page.errors == []
