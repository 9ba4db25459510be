"""Checking the pile of hands."""

from collections.abc import Iterable
from typing import Literal

from tornaloco.rules.ruleset import Ruleset

Verdict = Literal["won", "wrong", "right", "unchecked"]


def check_hands(correct: Iterable[bool], rules: Ruleset) -> list[Verdict]:
    """Fastest first, until a correct one wins. The rest are looked at only if the round waited for them."""
    verdicts: list[Verdict] = []
    for is_right in correct:
        if "won" not in verdicts:
            verdicts.append("won" if is_right else "wrong")
        elif rules.waits_for_everyone:
            verdicts.append("right" if is_right else "wrong")
        else:
            verdicts.append("unchecked")
    return verdicts
