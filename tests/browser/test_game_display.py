"""Whatever the browser or the system does to sizes and colours, a game can be read and played."""

from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from harness.browser.animations import settle
from harness.browser.backstage import start_game
from harness.browser.chromium import LAPTOP, PHONE
from harness.tours.party import seat_at_one_device
from harness.tours.solo import racing_a_ghost
from tests.browser.checks import broken_words, enlarge_text, misfits

UPRIGHT, SIDEWAYS = (360, 640), (640, 360)
ENLARGEMENTS = [(100, 1), (200, 1), (100, 2)]
"""The browser's text size in percent, and its page zoom."""


class Least(NamedTuple):
    """Widths in the screen's own pixels, which page zoom does not change."""

    tornado: int
    own_card: int


def race(devices, server, players, device=PHONE, **options):
    """A German race under the spice with the longest name. One player has three rivals."""
    player = devices.open(server, "", device, locale="de", **options)
    if players == 1:
        player.create("Ana").add_bots("gentle", "quick", "gentle")
    else:
        seat_at_one_device(player, players)
    player.page.locator("input[value=spicy]").check()
    start_game(server, player, ("skull^ 1 cactus", "sombrero"), "1 2")
    player.turn()
    expect(player.page.locator(".spice-banner")).to_be_visible()
    return player


def displays(page):
    """Show the page in each way in turn, and yield its name, the screen's size and the zoom."""
    for text, zoom in ENLARGEMENTS:
        enlarge_text(page, text / 100)
        for width, height in (UPRIGHT, SIDEWAYS):
            page.set_viewport_size({"width": width // zoom, "height": height // zoom})
            settle(page)
            yield f"{width}x{height}, text {text}%, zoom {zoom}", (width, height), zoom


def faults(page, zoom):
    # A zoomed pixel is larger, so a target needs fewer of them.
    lines = misfits(page, [tuple(page.viewport_size.values())])
    return [line for line in lines if zoom == 1 or "is only" not in line] + broken_words(page)


def width_of(page, selector):
    return page.locator(selector).evaluate_all("all => Math.min(...all.map((it) => it.offsetWidth))")


@pytest.mark.parametrize(
    ("players", "device", "upright", "sideways"),
    [
        pytest.param(1, PHONE, Least(190, 70), Least(200, 44), id="alone"),
        pytest.param(2, PHONE, Least(170, 50), Least(180, 44), id="facing"),
        pytest.param(3, PHONE, Least(220, 40), Least(180, 40), id="three", marks=pytest.mark.exhaustive),
        pytest.param(4, PHONE, Least(140, 40), Least(180, 40), id="four"),
        pytest.param(2, LAPTOP, Least(120, 42), Least(180, 56), id="keyboard", marks=pytest.mark.exhaustive),
    ],
)
def test_the_cards_stay_large_and_words_whole(devices, server, players, device, upright, sideways):
    player = race(devices, server, players, device)
    page, found = player.page, []
    for name, screen, zoom in displays(page):
        least = upright if screen == UPRIGHT else sideways
        seen = Least(width_of(page, "[data-tornado]") * zoom, width_of(page, "[data-mine] .rapido") * zoom)
        if seen.tornado < least.tornado or seen.own_card < least.own_card:
            found.append(f"{name}: {seen}")
        found += [f"{name}: {line}" for line in faults(page, zoom)]
    player.solve(keys=True)
    page.keyboard.press("Space")
    player.wait_for("turning")
    for name, _, zoom in displays(page):
        found += [f"result, {name}: {line}" for line in faults(page, zoom)]
    assert not found, "\n".join(found)


def test_a_ghost_leaves_the_card_its_room(devices, server):
    scenes = racing_a_ghost(devices, server, locale="de")
    page = next(page for scene, page in scenes if scene == "ghost-race")
    for name, _, zoom in displays(page):
        assert width_of(page, "[data-tornado]") * zoom >= 130, name
        assert faults(page, zoom) == [], name


def test_text_follows_the_setting_as_far_as_the_screen_has_room(devices, server):
    page = race(devices, server, 1).page
    enlarge_text(page)
    for width, height, size in [(360, 640, "19.08px"), (1024, 768, "27.36px"), (1920, 1080, "32px")]:
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator(".mine .name")).to_have_css("font-size", size)


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_forced_colours_leave_every_state_its_own_look(devices, server, scheme):
    player = race(devices, server, 1, forced_colors="active", color_scheme=scheme)
    page = player.page

    def style(selector, name):
        return page.locator(selector).first.evaluate("(it, name) => getComputedStyle(it)[name]", name)

    expect(page.locator(".rival[data-slapped] .mat")).to_have_css("outline-width", "4px")
    expect(page.locator(".rival:not([data-slapped]) .mat").first).to_have_css("outline-width", "1px")
    assert style("[data-side='0'] .score", "backgroundColor") != style(
        "[data-side='1'] .score", "backgroundColor"
    )
    assert style(".mine .signal i", "backgroundColor") == style(".mine .name", "color")
    assert style("[data-tornado]", "forcedColorAdjust") == "none"
    expect(page.locator(".pad")).to_have_css("border-top-width", "4px")
    player.solve(keys=True)
    player.slap()
    expect(page.locator(".mine .verdict-mark")).to_have_css("forced-color-adjust", "none")
    player.action("details").click()
    expect(page.locator(".hand-line.won")).to_have_css("outline-style", "solid")
    expect(page.locator(".hand-line.wrong")).to_have_css("outline-style", "none")
