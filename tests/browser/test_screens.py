import pytest

from harness.tours.learning import learning
from harness.tours.party import TOURS
from harness.tours.solo import TOURS as SOLO_TOURS
from tests.browser.checks import LANGUAGES, misfits, violations

EVERY_TOUR = [*TOURS, learning, *SOLO_TOURS]
THEMES = {"en": "light", "de": "dark"}
"""Contrast changes with the theme and not with the language, so axe-core runs once for each theme."""
MARKS = {"de": [], "en": [pytest.mark.exhaustive, pytest.mark.lively]}
"""`make test` takes each tour once, in the language with the longest words."""


@pytest.mark.parametrize(
    "language", [pytest.param(each, marks=MARKS.get(each, pytest.mark.exhaustive)) for each in LANGUAGES]
)
@pytest.mark.parametrize("tour", EVERY_TOUR)
def test_every_screen_fits_every_size_and_meets_wcag(devices, server, tour, language):
    theme = THEMES.get(language)
    found = []
    for scene, page in tour(devices, server, locale=language, color_scheme=theme):
        assert page.locator("html").get_attribute("lang") == language
        found += [f"{scene}: {line}" for line in misfits(page) + (violations(page) if theme else [])]
    assert found == []


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        ("width: 20px; min-width: 0; padding: 0", "is only 20"),
        ("translate: 0 -40px", "overlaps"),
        ("translate: 100px", "is clipped by the screen"),
        ("color: #e86aa0", "color-contrast"),
    ],
)
def test_the_checks_notice_damage(devices, server, damage, complaint):
    player = devices.open(server)
    player.action("solo").evaluate("(button, damage) => { button.style.cssText = damage }", damage)
    assert complaint in " ".join(misfits(player.page, [(390, 844)]) + violations(player.page))
