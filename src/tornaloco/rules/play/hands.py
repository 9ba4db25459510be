"""Checking the pile of hands."""

from collections.abc import Iterable
from typing import Literal

Verdict = Literal["won", "wrong", "unchecked"]


def check_hands(correct: Iterable[bool]) -> list[Verdict]:
    """Judge hands, fastest first: wrong ones until the first correct one wins; the rest are not looked at."""
    verdicts: list[Verdict] = []
    for is_right in correct:
        verdicts.append("unchecked" if "won" in verdicts else "won" if is_right else "wrong")
    return verdicts
