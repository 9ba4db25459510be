"""A new kind of card is taught before its clock runs."""

import pytest

from tests.rooms.table import Table
from tornaloco import Tornado
from tornaloco.rooms.base.pace import Pace
from tornaloco.rules.cards.lessons import LESSONS, lessons_for


@pytest.mark.parametrize(
    ("card", "spice", "lessons"),
    [
        ("1 2 3 4", None, ["spiral"]),
        ("1 2", "hand", ["tuck", "hand"]),
        ("1^ 2", "sombrero", ["tuck", "sombrero"]),
        ("1^ 2", None, ["tuck", "idle_hat"]),
        ("1^ 2", "reverse", ["tuck", "reverse"]),
        ("1^", "reverse", ["tuck", "idle_hat"]),
        ("pedro:red", "sombrero", ["pedro"]),
        ("pedro:red", "reverse", ["pedro"]),
        ("pedro:red", "hand", ["pedro", "hand"]),
    ],
)
def test_a_card_has_only_the_lessons_that_apply_to_it(card, spice, lessons):
    assert lessons_for(Tornado.parse(card), spice) == lessons


def table_of(*known):
    table = Table()
    pages = [table.open() for _ in known]
    for page, lessons in zip(pages, known, strict=True):
        page.send("sit", name="Ana", lessons=lessons)
    pages[0].send("start")
    return table, pages


def lessons_seen(page):
    return list(dict.fromkeys(filter(None, (it["game"] and it["game"]["lesson"] for it in page.all("room")))))


def test_a_lesson_ends_by_itself_within_five_seconds_and_the_card_stays_hidden_meanwhile():
    table, (veteran, newcomer) = table_of(LESSONS, ["tuck"])
    table.rig("1^ 2", "3^ 4", spice="sombrero")
    table.run_to("race")
    began = next(view["at"] for view in veteran.all("room") if view["game"] and view["game"]["lesson"])
    assert newcomer.last("countdown")["at"] > began
    assert newcomer.all("countdown")[0]["at"] - began == Pace().lesson_ms <= 5000
    assert newcomer.last("reveal")["elapsed_ms"] == 0
    veteran.win_round()
    table.run_to("race")
    assert lessons_seen(veteran) == ["sombrero"]
    assert newcomer.last("countdown")["at"] - veteran.all("room")[-1]["at"] < Pace().countdown_ms


def test_a_spice_on_pedro_keeps_its_lesson_for_a_card_that_it_changes():
    table, (ana, _) = table_of(["tuck"], LESSONS)
    table.rig("pedro:red", "1^ 2", spice="sombrero")
    ana.win_round()
    assert lessons_seen(ana) == ["pedro"]
    table.run_to("race")
    assert lessons_seen(ana) == ["pedro", "sombrero"]


def test_a_lesson_that_a_pause_cuts_short_is_given_again():
    table, (ana, _) = table_of([], LESSONS)
    table.rig("1 2 3 4")
    table.wait(Pace().turn_ms + 1)
    assert ana.game["lesson"] == "spiral"
    assert ana.send("turn", seat=ana.game["turner"], round=ana.game["round"]) is not None
    ana.send("pause")
    assert ana.game["lesson"] is None
    ana.send("resume")
    table.wait(Pace().turn_ms + 1)
    assert ana.game["lesson"] == "spiral"


def test_there_is_none_for_a_player_who_is_away_or_has_had_it_elsewhere():
    table, (ana, absent) = table_of([], [])
    table.rig("1 2 3 4")
    ana.send("learn", seat=ana.seat, lessons=["spiral"])
    absent.vanish()
    table.run_to("race")
    assert lessons_seen(ana) == []
