"""Moving a history to another device, by a one-time code."""

import msgspec

from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.storage import daily, games
from tornaloco.storage.tables import Tables

MOVE_CODE_LIFE_S = 15 * 60


def offer(tables: Tables, player: str, code: str, now: float) -> None:
    tally = tables.tally(player)
    if tally.move_note:
        tables.drop_note(tally.move_note)
    tally.move_note, tally.seen = _note_name(code), max(tally.seen, now)
    tables.put_note(tally.move_note, msgspec.json.encode([player, now + MOVE_CODE_LIFE_S]))
    tables.put_tally(player, tally)


def accept(tables: Tables, code: str, taker: str, now: float) -> bool:
    note = tables.note(_note_name(code))
    if note is None:
        return False
    giver, expires = msgspec.json.decode(note, type=tuple[str, float])
    if now >= expires:
        return False
    if giver == taker:  # The link was opened on the device that made it, and stays good for the other one.
        return True
    given = tables.tally(giver)
    games.absorb(tables, taker, given)
    for day in given.days:
        if run := tables.ranked_run(day, giver):
            daily.enter(tables, day, run._replace(player=taker))
    tables.hand_over_games(giver, taker)
    games.forget_player(tables, giver)
    return True


def _note_name(code: str) -> str:
    return f"move:{fingerprint(code)}"
