"""Every text exists in every language. A page that asks for a missing one also fails its browser test."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest

import tornaloco
from tests.browser.checks import LANGUAGES
from tornaloco.bots.levels import Level
from tornaloco.protocol.reasons import ByeReason, RefusalReason, RequestReason
from tornaloco.rooms.connections.timing import Quality
from tornaloco.rules.coach.mistakes import Mistake
from tornaloco.rules.play.hands import Verdict

PACKAGE = Path(tornaloco.__file__).parent
WEB = PACKAGE / "web"


def texts(language):
    pairs = json.loads((WEB / "lang" / f"{language}.json").read_bytes(), object_pairs_hook=list)
    assert len(dict(pairs)) == len(pairs), "a key is given twice"
    return dict(pairs)


def slots(language):
    return {key: set(re.findall(r"\{(\w+)\}", text)) for key, text in texts(language).items() if text.strip()}


def found_in(folder, files, pattern):
    sources = (path.read_text(encoding="utf-8") for path in folder.rglob(files))
    found = {match for source in sources for match in re.findall(pattern, source)}
    assert found
    return found


def values(kind):
    """Of a Literal, a union of them or an enumeration."""
    if isinstance(kind, str):
        return [kind]
    return [value for part in get_args(kind) or kind for value in values(part)]


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_language_has_every_text_with_the_same_slots(language):
    assert slots(language) == slots("en")


def test_every_text_that_the_page_names_exists():
    assert found_in(WEB, "*.js", r'\bt\(\s*"([\w.-]+)"') - texts("en").keys() == set()


@pytest.mark.parametrize(
    ("prefix", "kind"),
    [
        ("reason", RefusalReason),
        ("reason", RequestReason),
        ("reason", ByeReason),
        ("bot", Level),
        ("quality", Quality),
        ("verdict", Verdict),
        ("fault", Mistake),
    ],
)
def test_everything_that_the_server_can_say_has_words(prefix, kind):
    assert {f"{prefix}.{value}" for value in values(kind)} - texts("en").keys() == set()
