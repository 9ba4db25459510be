import pytest

from harness.tours.children import TOURS as CHILDRENS_TOURS
from harness.tours.groups import TOURS as GROUP_TOURS
from harness.tours.learning import learning
from harness.tours.party import TOURS
from harness.tours.profiles import TOURS as PROFILE_TOURS
from harness.tours.solo import TOURS as SOLO_TOURS
from tests.browser.checks import LANGUAGES, SIZES, misfits, violations

EVERY_TOUR = [*TOURS, *CHILDRENS_TOURS, learning, *SOLO_TOURS, *PROFILE_TOURS, *GROUP_TOURS]
TIGHTEST = [(320, 568), (844, 390)]
ROOMIER = [size for size in SIZES if size not in TIGHTEST]
EXHAUSTIVE, LIVELY = pytest.mark.exhaustive, pytest.mark.lively
LOOKS = [
    pytest.param("de", "dark", TIGHTEST, id="de-tight"),
    pytest.param("de", None, ROOMIER, id="de-roomy", marks=EXHAUSTIVE),
    pytest.param("en", "light", SIZES, id="en", marks=[EXHAUSTIVE, LIVELY]),
    *(pytest.param(it, None, SIZES, id=it, marks=EXHAUSTIVE) for it in LANGUAGES if it not in ("de", "en")),
]
"""German has the longest words. Contrast changes with the theme and not with the language, so axe-core runs
once for each theme."""


@pytest.mark.parametrize(("language", "theme", "sizes"), LOOKS)
@pytest.mark.parametrize("tour", EVERY_TOUR)
def test_every_screen_fits_every_size_and_meets_wcag(devices, server, tour, language, theme, sizes):
    found = []
    for scene, page in tour(devices, server, locale=language, color_scheme=theme):
        assert page.locator("html").get_attribute("lang") == language
        problems = (violations(page) if theme else []) + misfits(page, sizes, may_scroll=False)
        found += [f"{scene}: {line}" for line in problems]
    assert found == []


def test_the_checks_notice_damage(devices, server):
    player = devices.open(server)
    for damage, complaint in [
        ("width: 20px; min-width: 0; padding: 0", "is only 20"),
        ("translate: 0 -40px", "overlaps"),
        ("translate: 100px", "is clipped by the screen"),
        ("color: #e86aa0", "color-contrast"),
    ]:
        player.action("solo").evaluate("(button, damage) => { button.style.cssText = damage }", damage)
        assert complaint in " ".join(misfits(player.page, [(390, 844)]) + violations(player.page))


def test_the_checks_see_only_what_is_drawn(devices, server):
    """A redraw comes straight after a frame, and is put right before the next, as a measured box is."""
    player = devices.open(server)
    player.action("solo").evaluate(
        """(button) => {
          const {port1, port2} = new MessageChannel();
          port1.onmessage = () => {
            button.style.translate = "0 -40px";
            new ResizeObserver(() => { button.style.translate = "none" }).observe(button);
          };
          addEventListener("finishsprings", () => port2.postMessage(null), {once: true});
        }"""
    )
    assert misfits(player.page, [(390, 844)]) == []
    assert player.action("solo").evaluate("(button) => button.style.translate") == "none"
