"""What reading faces, layouts, Tornado cards and spices from text has in common."""

import re
from enum import StrEnum
from typing import TypeVar

MAX_NOTATION_CHARS = 1000
_QUOTED_CHARS = 20

Word = TypeVar("Word", bound=StrEnum)


class NotationError(ValueError):
    """Text that is not a face, a layout, a Tornado card or a spice. The message names the cause."""


def words(text: str) -> list[str]:
    """Split at spaces, except those around a joining mark, and drop the case."""
    if len(text) > MAX_NOTATION_CHARS:
        raise NotationError(f"the text is longer than {MAX_NOTATION_CHARS} characters")
    spaced = " ".join(text.lower().split())
    return re.sub(r" ?([/:]) ?", r"\1", spaced).replace(" ^", "^").split()


def read_word(kind: type[Word], text: str) -> Word:
    try:
        return kind(text.strip().lower())
    except ValueError:
        raise NotationError(
            f"{quoted(text)} is not a {kind.__name__.lower()}; use {', '.join(kind)}"
        ) from None


def quoted(text: str) -> str:
    return repr(text if len(text) <= _QUOTED_CHARS else text[:_QUOTED_CHARS] + "...")
