"""Format 1 of game files, stored games and stored rooms, which names no rules."""

from dataclasses import asdict
from typing import Any

from tornaloco.rules.ruleset import PRINTED, SPICY, Ruleset


def implied_rules(spicy: bool, sides: int) -> Ruleset:
    """The printed ones. A lone side is a solo run."""
    rules = SPICY if spicy else PRINTED
    return rules.for_a_run() if sides == 1 else rules


def upgrade_record(stored: dict[str, Any]) -> dict[str, Any]:
    """From the fields of a record in format 1 to those of a `GameRecord`."""
    return stored | {"rules": asdict(implied_rules(stored["spicy"], len(stored["sides"])))}
