"""Room codes. With no vowels and never three letters in a row, they spell nothing."""

import unicodedata
from random import Random

_LETTERS = "BCDFHJKMNPRSTWX"
_DIGITS = "2679"
"""No two of these signs look alike, and no digit passes for a vowel."""

SIGNS = _LETTERS + _DIGITS

CODE_LENGTH = 6
"""810,000 codes. A server that finds them crowded asks for longer ones."""

MAX_CODE_LENGTH = 12

_LOOK_ALIKES = str.maketrans(
    "ВСНЈКМРЅТԜХ" + "ΒΗΚΜΝΡΤΧ" + "85ZG",  # noqa: RUF001
    "BCHJKMPSTWX" + "BHKMNPTX" + "BS26",
)
"""From a Cyrillic keyboard, a Greek one, and somebody's handwriting."""


def new_code(rng: Random, length: int = CODE_LENGTH) -> str:
    return "".join(rng.choice(_DIGITS if index % 3 == 2 else _LETTERS) for index in range(length))


def read_code(typed: str) -> str | None:
    """A code in its proper spelling, or None if it cannot be one."""
    code = read_signs(typed)
    return code if CODE_LENGTH <= len(code) <= MAX_CODE_LENGTH and set(code) <= set(SIGNS) else None


def read_signs(typed: str) -> str:
    """Only letters and digits count."""
    signs = (
        str(unicodedata.decimal(sign, sign))
        for sign in unicodedata.normalize("NFKD", typed)
        if unicodedata.category(sign) in ("Lu", "Ll", "Nd")
    )
    return "".join(signs).upper().translate(_LOOK_ALIKES)
