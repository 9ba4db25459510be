"""The crash and cluster benchmarks can fail: their audit notices each kind of harm."""

from dataclasses import replace

import msgspec
import pytest
from msgspec.structs import replace as replace_field

from harness.ledger import Ledger
from tests.storage.evenings import keep, party
from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.rules.play.scoring import leaders
from tornaloco.storage import open_store

KEYS = ["ana", "bo"]
GAME = party("replay", *map(fingerprint, KEYS))
ROUNDS = GAME.record.rounds


def view(number):
    played, over = msgspec.to_builtins(ROUNDS[number - 1]), number == len(ROUNDS)
    game = {
        "round": number,
        "number": number,
        "sides": [{"score": score} for score in played["scores"]],
        "result": {"card": played["card"], "hands": played["slaps"], "winner": played["winner"]},
        "replay": "replay" if over else None,
    }
    seats = [{"wins": int(side in leaders(played["scores"]))} for side in range(2)]
    return {"phase": "over" if over else "result", "game": game, "seats": seats}


def with_rounds(rounds):
    return replace_field(GAME, record=replace(GAME.record, rounds=rounds))


@pytest.mark.parametrize(
    ("stored", "lost", "doubled"),
    [
        ([GAME], False, False),
        ([], True, False),
        ([with_rounds([replace(ROUNDS[0], card="1"), *ROUNDS[1:]])], True, False),
        ([replace_field(GAME, outcomes=GAME.outcomes[:1])], True, False),
        ([with_rounds([*ROUNDS, ROUNDS[-1]])], False, True),
        ([GAME, replace_field(GAME, id="again")], False, True),
    ],
    ids=["sound", "no game", "round played again", "no progress", "round twice", "game twice"],
)
async def test_the_audit(tmp_path, stored, lost, doubled):
    ledger, store = Ledger(KEYS), open_store(tmp_path, None)
    for number in range(1, len(ROUNDS) + 1):
        ledger.hear(view(number))
    await keep(store, *stored)
    found = await ledger.audit(store)
    await store.close()
    assert (found.results, bool(found.lost), bool(found.doubled)) == (len(ROUNDS), lost, doubled)
