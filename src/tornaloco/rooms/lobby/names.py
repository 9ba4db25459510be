"""Nicknames: any script and any emoji, but nothing that acts on the text around it."""

import unicodedata

from tornaloco.rooms.base.refusal import Refusal

MAX_NAME_CHARS = 40

BOT_NAMES = (
    *("Chispa", "Nacho", "Pepita", "Bongo", "Maraca", "Churro", "Salsa", "Mango"),
    *("Rumba", "Coco", "Papaya", "Tango", "Limón", "Cacao", "Mambo", "Nube"),
    *("Rayo", "Brisa", "Trompo", "Canela", "Piñata", "Cometa", "Guava", "Trueno"),
)

DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def tidy_name(typed: str) -> str:
    kept = (
        sign
        for sign in unicodedata.normalize("NFC", typed)
        if sign.isspace()
        or (unicodedata.category(sign) != "Cc" and unicodedata.bidirectional(sign) not in DIRECTION_CONTROLS)
    )
    name = " ".join("".join(kept).split())
    if len(name) > MAX_NAME_CHARS:
        raise Refusal("bad_name", f"a nickname has at most {MAX_NAME_CHARS} characters")
    if all(unicodedata.category(sign) in ("Cf", "Mn", "Zs") or sign in _BLANK_LETTERS for sign in name):
        raise Refusal("bad_name", "a nickname needs something that can be seen")
    return name
