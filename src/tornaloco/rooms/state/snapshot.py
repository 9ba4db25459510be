"""A room as it is stored: JSON, with the number of its format."""

from dataclasses import asdict
from typing import Any

import msgspec
from msgspec import Struct

from tornaloco.rooms.state.room_state import RoomState
from tornaloco.rules.play.format_1 import implied_rules, upgrade_record

FORMAT = 2
"""A new field with a default needs no new format. Any other change does, and a step in `load` for the old."""


class UnreadableRoom(ValueError):
    pass


class _Stamp(Struct):
    format: int


class _Snapshot(_Stamp):
    room: RoomState


def dump(state: RoomState) -> bytes:
    return msgspec.json.encode(_Snapshot(FORMAT, state))


def load(stored: bytes) -> RoomState:
    try:
        version = msgspec.json.decode(stored, type=_Stamp).format
        if version > FORMAT:
            raise UnreadableRoom(f"the room was stored by a newer release (format {version})")
        if version == 1:
            return _from_format_1(msgspec.json.decode(stored))
        return msgspec.json.decode(stored, type=_Snapshot).room
    except (msgspec.DecodeError, KeyError, TypeError) as error:
        raise UnreadableRoom(f"the stored room is damaged: {error}") from None


def _from_format_1(old: dict[str, Any]) -> RoomState:
    """It had all its fields side by side, and `spicy` in place of rules."""
    settings, solo, game = old["settings"], old["solo"], old["game"]
    rules = implied_rules((solo or settings)["spicy"], sides=2)
    if game:
        game["rules"] = asdict(implied_rules(game["spicy"], len(game["layouts"])))
    if solo:
        solo |= {
            "type": "solo",
            "name": solo["mode"],
            "ghost": solo["ghost"] and upgrade_record(solo["ghost"]),
        }
    head_starts = {"delays_ms": old["delays_ms"], "auto": settings["auto_head_start"]}
    pieces = {
        "code": old["code"],
        "mode": solo or {"type": "party"},
        "options": settings | {"rules": asdict(rules)},
        "devices": {"by_id": old["devices"], "last": old["last_device"], "owner": old["owner"]},
        "seating": old | {"in_teams": settings["teams"], "head_starts": head_starts},
        "match": old,
    }
    state = msgspec.convert(pieces, RoomState, str_keys=True)
    options = msgspec.structs.replace(state.options, rules=state.mode.rules(rules))
    return msgspec.structs.replace(state, options=options)
