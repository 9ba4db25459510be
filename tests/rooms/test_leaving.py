"""Sides that are out, and games that nobody can finish."""

import pytest

from tests.rooms.table import Table
from tornaloco.rules.judge.replay import judge
from tornaloco.rules.play.scoring import winners
from tornaloco.rules.ruleset import Ruleset
from tornaloco.storage.game_files.reading import read_games
from tornaloco.storage.game_files.writing import write_game


@pytest.fixture
def table():
    return Table(rules=Ruleset(cards=3))


def trophies(page):
    return {seat["name"]: seat["wins"] for seat in page.view["seats"]}


@pytest.mark.parametrize("way", ["leave", "remove"])
def test_a_side_that_is_out_cannot_win_with_the_most_cards(table, way):
    ana, bo = table.seat("Ana", "Bo")
    ana.send("start")
    bo.win_round()
    bo.win_round()
    (bo if way == "leave" else ana).send(way, seat=bo.seat)
    table.restart()
    ana.connect()
    assert [side["out"] for side in ana.game["sides"]] == [False, True]
    ana.win_game()
    assert (ana.game["winners"], trophies(ana)) == ([0], {"Ana": 1})
    (saved,) = read_games(write_game(table.finished[0].record))
    assert (winners(judge(saved)), saved.sides[1].left, saved.cards) == ([0], 3, 3)


def test_a_winner_who_leaves_after_the_last_card_has_still_won(table):
    ana, bo = table.seat("Ana", "Bo")
    ana.send("start")
    for _ in range(3):
        bo.win_round()
    bo.send("leave", seat=bo.seat)
    table.run_to("over")
    assert (ana.game["winners"], ana.game["sides"][1]["out"]) == ([1], False)


def test_a_team_is_in_while_one_member_stays(table):
    ana, bo, _ = table.seat("Ana", "Bo", "Cy")
    ana.send("shuffle", teams=2)
    for seat, team in (1, 0), (2, 0), (3, 1):
        ana.send("pick_team", seat=seat, team=team)
    table.race(ana)
    bo.send("leave", seat=bo.seat)
    assert [side["out"] for side in ana.game["sides"]] == [False, False]


def test_a_game_in_which_nobody_holds_a_card_adds_to_no_tally(table):
    ana, _ = table.open(), table.seat("Bo")
    ana.send("sit", name="Ana", player="a" * 32)
    ana.send("start")
    table.run_to("over")
    assert (ana.game["winners"], trophies(ana)) == ([], {"Bo": 0, "Ana": 0})
    assert [outcome.won for outcome in table.finished[0].outcomes] == [False]


@pytest.mark.parametrize("bots", [0, 2])
def test_a_room_goes_back_to_its_lobby_when_everyone_has_left_the_game(table, bots):
    tv = table.open(table=True)
    players = table.seat("Ana", "Bo")
    for _ in range(bots):
        tv.send("add_bot")
    table.race(tv)
    for player in players:
        assert tv.view["phase"] != "lobby"
        player.send("leave", seat=player.seat)
    table.restart()
    tv.connect()
    assert (tv.view["phase"], tv.view["paused"], table.finished) == ("lobby", None, [])


def test_one_who_waits_may_end_a_game_whose_players_are_all_away(table):
    tv = table.open(table=True)
    ana, bo = table.seat("Ana", "Bo")
    table.race(tv)
    (cy,), watcher = table.seat("Cy"), table.open()
    ana.vanish()
    assert cy.send("to_lobby") == "not_host"
    bo.vanish()
    assert (watcher.send("to_lobby"), cy.send("to_lobby"), tv.view["phase"]) == ("not_host", None, "lobby")


def test_bots_play_only_while_someone_watches(table):
    tv = table.open(table=True)
    tv.send("add_bot", level="gentle")
    tv.send("add_bot", level="gentle")
    table.race(tv)
    tv.vanish()
    assert (table.room.wake_at, table.room.in_play) == (None, False)
    tv.connect()
    table.run_to("over")
    assert len(table.finished) == 1


def delays(page):
    return [side["delay_ms"] for side in page.game["sides"]]


@pytest.mark.parametrize("way", ["leaves", "is away"])
def test_auto_holds_nobody_back_for_one_who_is_not_racing(way):
    table = Table()
    ana, bo, cy = table.seat("Ana", "Bo", "Cy")
    ana.send("configure", auto_head_start=True)
    ana.send("start")
    cy.send("leave", seat=cy.seat) if way == "leaves" else cy.vanish()
    for winner in [ana, bo] * 4:
        winner.win_round(after_ms=12_000)
    assert delays(ana) == [0, 0, 0]


def test_one_who_was_away_finds_their_head_start_again():
    table = Table()
    ana, bo, child = table.seat("Ana", "Bo", "Cy")
    ana.send("head_start", team=0, delay_ms=5000)
    ana.send("head_start", team=1, delay_ms=5000)
    ana.send("configure", auto_head_start=True)
    ana.send("start")
    child.vanish()
    for winner in ana, bo:
        winner.win_round(after_ms=12_000)
    assert delays(ana) == [0, 0, 0]
    child.connect()
    assert delays(ana) == [5000, 5000, 0]


def test_nobody_goes_on_giving_a_head_start_to_a_side_that_is_out(table):
    ana, _, child = table.seat("Ana", "Bo", "Cy")
    ana.send("head_start", team=0, delay_ms=5000)
    ana.send("head_start", team=1, delay_ms=2000)
    ana.send("start")
    child.send("leave", seat=child.seat)
    assert delays(ana) == [3000, 0, 0]
