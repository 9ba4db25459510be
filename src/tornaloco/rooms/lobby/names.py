"""Nicknames: any script and any emoji, but nothing that hides in them or acts on the text around them."""

import re
import unicodedata

from tornaloco.rooms.base.refusal import Refusal

MAX_NAME_CHARS = 40
ERASED_NAME = "?"

BOT_NAMES = (
    *("Chispa", "Nacho", "Pepita", "Bongo", "Maraca", "Churro", "Salsa", "Mango"),
    *("Rumba", "Coco", "Papaya", "Tango", "Limón", "Cacao", "Mambo", "Nube"),
    *("Rayo", "Brisa", "Trompo", "Canela", "Piñata", "Cometa", "Guava", "Trueno"),
)

DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
"""A nickname loses them here, but one in a game file may have them."""

_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]")
"""Letters and symbols that are drawn as a space."""
_SHAPERS = (
    "\u034f\u17b4\u17b5\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e007f\U000e0100-\U000e01ef"
)
"""Joiners, selectors and tags: invisible, but emoji and many scripts are spelt with them."""
_SHAPER = re.compile(f"[{_SHAPERS}]")
_IDLE_SHAPERS = re.compile(f"(?<![^ -\u024f])(?!\ufe0f\u20e3)[{_SHAPERS}]+")
"""At the start, or after a Latin letter, they shape nothing. A keycap is the one exception."""


def tidy_name(typed: str) -> str:
    shown = "".join(filter(_is_kept, _BLANKS.sub(" ", typed)))
    words = (_IDLE_SHAPERS.sub("", word) for word in shown.split())
    name = unicodedata.normalize("NFC", " ".join(filter(None, words)))
    if len(name) > MAX_NAME_CHARS:
        raise Refusal("bad_name", f"a nickname has at most {MAX_NAME_CHARS} characters")
    if all(unicodedata.category(sign) in ("Cf", "Mn", "Me", "Zs") for sign in name):
        raise Refusal("bad_name", "a nickname needs something that can be seen")
    return name


def is_same_name(one: str, other: str) -> bool:
    return _folded(one) == _folded(other)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", _SHAPER.sub("", name)).casefold()


def _is_kept(sign: str) -> bool:
    return sign.isspace() or unicodedata.category(sign) not in ("Cc", "Cf") or bool(_SHAPER.match(sign))
