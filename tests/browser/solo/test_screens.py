import pytest

from tests.browser.checks import LANGUAGES, misfits, violations
from tests.browser.solo.scenes import TOURS

AUDITED_THEMES = {"en": "light", "de": "dark"}
"""axe-core is slow, and what it finds depends on the theme rather than on the language."""


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_fits_and_is_accessible(devices, server, tour, language):
    theme, problems = AUDITED_THEMES.get(language), []
    for name, page in tour(devices, server, locale=language, color_scheme=theme):
        problems += [f"{name}: {line}" for line in misfits(page) + (violations(page) if theme else [])]
    assert problems == []
