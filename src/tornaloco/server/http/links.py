"""Which page a link was meant for, after people and chat apps have passed it on."""

import re
import unicodedata
from urllib.parse import unquote

from tornaloco.rooms.connections.codes import read_code

_LINK = re.compile(r"\W*(?P<kind>[rgck])\s*/+(?P<key>[^/]+)(?P<rest>.*)", re.DOTALL)
_GAME_ID = re.compile(r"[0-9a-f]{32}")
_TABLE = re.compile(r"\W*table(?![a-z])")
_NO_WORDS = re.compile(r"[\W_]*")


def meant_page(raw_path: str) -> str | None:
    """Its proper path from the root, such as `r/KT7MP2/table`; None if it is like none of ours."""
    text = unicodedata.normalize("NFKC", unquote(unquote(raw_path))).lower().replace("\\", "/")
    text = re.split(r"[?&#]", text)[0]  # Tracking parameters, which were encoded or joined on wrongly.
    if _NO_WORDS.fullmatch(text):
        return ""
    if not (link := _LINK.fullmatch(text)):
        return None
    if link["kind"] != "r":
        game = _GAME_ID.match(re.sub(r"[\W_]", "", link["key"]))
        return f"{link['kind']}/{game[0]}" if game else None
    first_word = re.split(r"[\s.,;:!)]", link["key"])[0]  # The rest of a message may have stuck to it.
    code = read_code(first_word) or read_code(link["key"])
    if code and _TABLE.match(link["rest"]):
        return f"r/{code}/table"
    return f"r/{code}" if code and _NO_WORDS.fullmatch(link["rest"]) else None
