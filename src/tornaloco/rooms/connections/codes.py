"""Room codes. With no vowels and never three letters in a row, they spell nothing."""

from random import Random

_LETTERS = "BCDFHJKMNPRSTWX"
_DIGITS = "2679"
"""No two of these signs look alike, and no digit passes for a vowel."""

CODE_LENGTH = 6
"""810,000 codes. A server that finds them crowded asks for longer ones."""

MAX_CODE_LENGTH = 12


def new_code(rng: Random, length: int = CODE_LENGTH) -> str:
    return "".join(rng.choice(_DIGITS if index % 3 == 2 else _LETTERS) for index in range(length))


def read_code(typed: str) -> str | None:
    """A code in its proper spelling, whatever its case, spaces and dashes; None if it cannot be one."""
    code = "".join(typed.split()).replace("-", "").upper()
    if CODE_LENGTH <= len(code) <= MAX_CODE_LENGTH and all(sign in _LETTERS + _DIGITS for sign in code):
        return code
    return None
