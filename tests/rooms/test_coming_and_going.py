import json
from pathlib import Path

import pytest

from tests.rooms.table import Table
from tornaloco.rooms.lobby.options import Options
from tornaloco.rooms.state import snapshot
from tornaloco.rules.judge.replay import judge
from tornaloco.rules.ruleset import SPICY

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture
def table():
    return Table()


def test_an_input_sent_twice_is_applied_once(table):
    ana, bo = table.seat("Ana", "Bo")
    table.race(ana)
    ana.move("flip", 1)
    ana.n -= 1
    assert ana.move("flip", 1) is None
    table.wait(50)
    assert bo.last("rows")["layouts"][0] == "chicken 2 3 4"


def test_a_gap_is_refused_but_an_unreadable_input_leaves_none(table):
    (ana,) = table.seat("Ana")
    assert ana.say({"type": "add_bot", "n": 3}) == "gap"
    assert ana.send("add_bot", level="godlike") == "malformed"
    assert ana.send("add_bot") is None


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "[]",
        "null",
        '{"type":"fly"}',
        '{"type":"hello"}',
        '{"type":"sit","name":"\\ud800"}',
        b"\xff",
        "[" * 2000,
    ],
)
def test_nonsense_gets_a_reason(table, text):
    assert table.open().say(text) == "malformed"


def test_an_oversized_message_gets_a_reason(table):
    assert table.open().send("sit", name="x" * 3000) == "too_big"


def test_a_refusal_lost_with_the_connection_is_said_again(table):
    ana, _ = table.seat("Ana", "Bo")
    assert ana.send("slap", seat=1, round=1, ms=0) == "too_early"
    ana.heard.clear()
    ana.connect(next=ana.n)
    assert ana.last("refused")["reason"] == "too_early"


def test_nobody_waits_for_an_absent_player(table):
    ana, bo = table.seat("Ana", "Bo")
    table.race(ana, "2 1 3 4")
    ana.slap()
    bo.vanish()
    assert (ana.view["phase"], ana.view["seats"][1]["status"]) == ("result", "away")


def test_an_empty_room_pauses_and_waits(table):
    (ana,) = table.seat("Ana")
    tv = table.open(table=True)
    ana.send("add_bot", level="gentle")
    table.race(ana)
    ana.vanish()
    assert (tv.view["paused"], table.room.wake_at) == ("empty", None)
    ana.connect()
    assert tv.view["paused"] is None
    table.run_to("race")
    assert tv.game["number"] == 1


def test_a_restart_keeps_seats_scores_and_cards_and_voids_the_round(table):
    ana, bo = table.seat("Ana", "Bo")
    table.race(ana, "2 1 3 4", "skull 1")
    ana.win_round()
    table.run_to("race")
    ana.move("flip", 1)
    table.restart()
    ana.connect(next=ana.n + 1)
    bo.connect()
    assert [(side["score"], side["layout"]) for side in bo.game["sides"]] == [(1, "2 1 3 4"), (0, "1 2 3 4")]
    assert (bo.game["void"], bo.game["number"], ana.slap(round=2)) == (True, 2, "too_late")
    table.run_to("race")
    assert bo.last("reveal")["card"] != "skull 1"


def test_a_restart_after_the_last_round_does_not_count_the_game_twice(table):
    ana, _ = table.seat("Ana", "Bo")
    ana.send("start")
    for _ in range(10):
        ana.win_round()
    table.restart()
    ana.connect()
    table.run_to("over")
    assert (len(table.finished), ana.view["seats"][0]["wins"]) == (1, 1)


@pytest.mark.parametrize(("press", "phase"), [("turn", "countdown"), ("start", "turning")])
def test_a_turn_or_rematch_pressed_as_the_server_dies_still_counts(table, press, phase):
    ana, _ = table.seat("Ana", "Bo")
    ana.send("start")
    if press == "turn":
        ana.win_round()
        table.run_to("turning")
    else:
        ana.win_game()
    fields = {"seat": ana.seat, "round": ana.game["round"]}

    table.restart()
    ana.connect(next=ana.n + 1)

    assert ana.send(press, **fields) is None
    assert table.state.match.phase == phase


def test_a_game_waits_while_it_cannot_be_stored(table):
    ana, _ = table.seat("Ana", "Bo")
    table.race(ana)
    table.carry_out(table.room.set_storage_away(True, table.now))
    assert (ana.view["paused"], table.room.wake_at) == ("storage", None)
    table.carry_out(table.room.set_storage_away(False, table.now))
    ana.win_game()
    assert ana.game["winners"] == [0]


@pytest.mark.parametrize(("name", "sides"), [("party", 2), ("challenge", 1)])
@pytest.mark.parametrize("version", range(1, snapshot.FORMAT + 1))
def test_a_room_stored_in_any_format_plays_on(table, version, name, sides):
    table.stored = (FIXTURES / f"room-{version}-{name}.json").read_bytes()
    table.restart()
    ana = table.open(token="ana-token")
    assert (ana.seat, ana.game["number"], ana.game["sides"][0]["score"]) == (1, 3, 2)
    ana.win_game()
    assert len(judge(table.finished[0].record).sides) == sides


def test_nothing_is_lost_from_a_room_in_format_1():
    stored = (FIXTURES / "room-1-party.json").read_bytes()
    old, new = json.loads(stored), json.loads(snapshot.dump(snapshot.load(stored)))["room"]
    assert snapshot.load(stored).options == Options(SPICY, limit_s=30)
    devices = new["devices"]
    assert (devices["last"], devices["owner"]) == (old["last_device"], old["owner"])
    seating, match = new["seating"], new["match"]
    for before, after in (old["devices"], devices["by_id"]), (old["seats"], seating["seats"]):
        assert before.keys() == after.keys()
        assert all(after[number].items() >= fields.items() for number, fields in before.items())
    assert (seating["in_teams"], seating["last_seat"]) == (True, 3)
    assert seating["head_starts"].items() >= {"delays_ms": old["delays_ms"], "auto": False}.items()
    assert [side["names"] for side in seating["sides"]] == [side["names"] for side in old["sides"]]
    del old["game"]["spicy"]
    assert match.pop("game").items() >= old["game"].items()
    assert (match.pop("spent_ms"), match.pop("spoilt")) == (0, False)
    assert match.items() <= old.items()


@pytest.mark.parametrize("stored", [b"", b"[]", b'{"format": 1}', b'{"format": 2, "room": {}}'])
def test_a_damaged_room_is_named(stored):
    with pytest.raises(snapshot.UnreadableRoom, match="damaged"):
        snapshot.load(stored)


def test_a_seat_goes_through_one_life_cycle(table):
    ana, bo, cy, di = table.seat("Ana", "Bo", "Cy", "Di")
    table.race(ana)

    def statuses():
        return [side["statuses"][0] for side in ana.game["sides"]]

    bo.vanish()
    assert statuses() == ["here", "away", "here", "here"]
    ana.send("give_seat", seat=2, device=None)
    cy.send("leave", seat=cy.seat)
    ana.send("remove", seat=di.seat)
    table.restart()
    ana.connect()
    assert statuses() == ["here", "stood_in_for", "left", "removed"]
    bo.connect()
    assert statuses()[1] == "here"


def test_a_room_from_a_newer_release_is_named(table):
    with pytest.raises(snapshot.UnreadableRoom, match="newer release"):
        snapshot.load(json.dumps({"format": snapshot.FORMAT + 1}).encode())
