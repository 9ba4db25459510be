"""The page's texts, which stay in web/lang/, and those that index.html says before any module has run."""

import html
import json
import re
from pathlib import Path

Words = dict[str, dict[str, str]]
"""For each language, its texts by key."""

_SLOT = re.compile(r"<!-- in each language: ([\w.]+) -->")
_POCKET = "pocket."
_INSTEAD = ".pocket"
_LATER = ("backup.", "club.", "crowd.", "file.", "progress.", "report.", "rules.")
"""No first game needs these. Whatever shows them calls `loadMoreWords` first."""


def read_words(languages: Path, *, pocket: bool = False) -> Words:
    """English first. Only the pocket edition has `pocket.` texts, and says `KEY.pocket` for `KEY`."""

    def of_edition(texts: dict[str, str]) -> dict[str, str]:
        keys = [key for key in texts if not key.endswith(_INSTEAD)]
        if pocket:
            return {key: texts.get(key + _INSTEAD, texts[key]) for key in keys}
        return {key: texts[key] for key in keys if not key.startswith(_POCKET)}

    files = sorted(languages.glob("*.json"), key=lambda path: (path.stem != "en", path.stem))
    return {path.stem: of_edition(json.loads(path.read_bytes())) for path in files}


def word_files(words: Words) -> Words:
    """By name: two for each language."""
    return {
        f"lang/{code}{'-more' if later else ''}.json": {
            key: text for key, text in texts.items() if key.startswith(_LATER) == later
        }
        for code, texts in words.items()
        for later in (False, True)
    }


def with_words(document: str, words: Words) -> str:
    """Each `<!-- in each language: KEY -->` becomes a paragraph for each language."""

    def paragraphs(slot: re.Match[str]) -> str:
        return "".join(f'<p lang="{code}">{html.escape(its[slot[1]])}</p>' for code, its in words.items())

    return _SLOT.sub(paragraphs, document)
