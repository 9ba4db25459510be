"""The system's display settings, on the screens round a game. test_game_display.py has the game's own."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops

from harness.tours.party import arriving
from tests.browser.checks import broken_words, enlarge_text, misfits
from tests.browser.test_screens import EVERY_TOUR, EXHAUSTIVE

SMALL_PHONE = {"width": 360, "height": 640}
WITHOUT_THE_GAME = [tour for tour in EVERY_TOUR if tour.__name__ not in ("playing", "sharing")]


@pytest.mark.parametrize(
    "tour", [pytest.param(tour, marks=() if tour is arriving else EXHAUSTIVE) for tour in WITHOUT_THE_GAME]
)
def test_every_screen_fits_a_small_phone_with_text_at_200_percent(devices, server, tour):
    found = []
    for scene, page in tour(devices, server, locale="de"):
        if page.locator(".game").count() > page.locator("dialog").count():
            continue
        own_size = page.viewport_size
        enlarge_text(page)
        page.set_viewport_size(SMALL_PHONE)
        found += [f"{scene}: {line}" for line in misfits(page, [(360, 640)]) + broken_words(page)]
        enlarge_text(page, 1)
        page.set_viewport_size(own_size)
    assert found == []


@pytest.mark.parametrize("theme", ["dark", pytest.param("light", marks=EXHAUSTIVE)])
@pytest.mark.parametrize(
    ("group", "choices"), [("pace", ("little_kid", "kid")), ("preset", ("printed", "spicy"))]
)
def test_the_chosen_tile_stands_out_under_forced_colours(devices, server, theme, group, choices):
    player = devices.open(server, forced_colors="active", color_scheme=theme)
    page = (player.open_play_options() if group == "preset" else player).page
    chosen, other = (page.locator(f"input[name={group}][value={value}]") for value in choices)

    def picture():
        page.evaluate("document.activeElement.blur()")
        return Image.open(BytesIO(chosen.screenshot())).convert("L")

    chosen.check()
    before = picture()
    other.check()
    changed = sum(ImageChops.difference(before, picture()).histogram()[40:])
    assert changed > 0.1 * before.width * before.height
