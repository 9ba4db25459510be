"""Writing a game in the oldest format that holds it, so that older releases read all that they can."""

from dataclasses import asdict
from typing import Any

import msgspec

from tornaloco.rules.play.format_1 import implied_rules
from tornaloco.rules.play.record import GameRecord, SideRecord
from tornaloco.rules.play.scoring import leaders, winners

_USUAL_SIDE = asdict(SideRecord([]))


def write_game(record: GameRecord) -> bytes:
    """One line, so that games can follow each other in a file."""
    return msgspec.json.encode(game_fields(record)) + b"\n"


def game_fields(record: GameRecord) -> dict[str, Any]:
    fields = {
        "format": 1,
        "seed": record.seed,
        "spicy": record.rules.spicy,
        "cards": record.cards,
        "sides": [{"players": side.players} for side in record.sides],
        "rounds": record.rounds,
    }
    return fields if _fits_format_1(record) else fields | _format_2_fields(record)


def _fits_format_1(record: GameRecord) -> bool:
    return (
        record.rules == implied_rules(record.rules.spicy, len(record.sides))
        and not (record.ended_early or record.last_back)
        and not any(side.joined > 1 or side.helped for side in record.sides)
        and winners(record) == leaders(record.rounds[-1].scores)
    )


def _format_2_fields(record: GameRecord) -> dict[str, Any]:
    rules = {name: value for name, value in record.rules.house_rules.items() if name != "cards"}
    if record.rules.scoring == "points":
        rules["crowd"] = True
    sides = [
        {name: value for name, value in asdict(side).items() if value != _USUAL_SIDE[name]}
        for side in record.sides
    ]
    unusual = {"moved_on": record.moved_on, "ended_early": record.ended_early, "last_back": record.last_back}
    return {"format": 2, "rules": rules, "sides": sides} | {name: it for name, it in unusual.items() if it}
