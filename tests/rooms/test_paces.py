"""What follows from a player's pace."""

import pytest

from harness.learners import LEARNERS, Learner, Sitting, against_the_matched_bot, family_shares
from tests.rooms.table import Table
from tornaloco.protocol import inputs
from tornaloco.rooms.base.pace import Pace
from tornaloco.rooms.modes.solo import SoloRun
from tornaloco.rules.judge.replay import judge
from tornaloco.rules.ruleset import FIRST_GAME
from tornaloco.storage.game_files.writing import game_fields


def sit(table, *paces):
    pages = [table.open() for _ in paces]
    for number, (page, pace) in enumerate(zip(pages, paces, strict=True)):
        assert page.send("sit", name=f"Player {number}", pace=pace) is None
    return pages


def followed(page):
    options = page.view["options"]
    return options["limit_s"], options["relaxed"], options["auto_head_start"], page.view["delays_ms"][:3]


@pytest.mark.parametrize(
    ("paces", "expected"),
    [
        (["grown_up", "grown_up"], (30, False, False, [0, 0, 0])),
        (["kid", "kid"], (60, False, False, [0, 0, 0])),
        (["grown_up", "kid"], (60, False, True, [5100, 0, 0])),
        (["grown_up", "little_kid", "kid"], (120, True, True, [15_300, 0, 10_200])),
    ],
)
def test_the_limit_relaxed_auto_and_the_head_starts_follow_the_paces(paces, expected):
    assert followed(sit(Table(), *paces)[0]) == expected


def test_all_goes_back_to_what_the_host_chose_when_the_child_leaves():
    table = Table()
    parent, _ = sit(table, "grown_up", "grown_up")
    parent.send("configure", limit_s=20)
    (child,) = sit(table, "little_kid")
    assert followed(parent) == (120, True, True, [15_300, 15_300, 0])
    child.send("leave", seat=child.seat)
    assert followed(parent) == (20, False, False, [0, 0, 0])


def test_a_relaxed_pace_that_was_chosen_outlasts_the_child():
    table = Table(relaxed=True)
    parent, child = sit(table, "grown_up", "little_kid")
    child.send("leave", seat=child.seat)
    assert followed(parent)[:2] == (120, True)


def test_what_the_host_sets_afterwards_stays_when_another_grown_up_comes():
    table = Table()
    parent, _ = sit(table, "grown_up", "little_kid")
    parent.send("head_start", team=0, delay_ms=30_000)
    parent.send("configure", relaxed=False, limit_s=90)
    sit(table, "grown_up")
    assert followed(parent) == (90, False, False, [30_000, 0, 0])


def test_a_pace_is_set_by_its_player_or_the_host_and_only_between_games():
    table = Table()
    parent, child = sit(table, "grown_up", "grown_up")
    assert child.send("set_pace", seat=parent.seat, pace="kid") == "not_your_seat"
    assert parent.send("set_pace", seat=child.seat, pace="little_kid") is None
    assert [seat["helped"] for seat in parent.view["seats"]] == [False, True]
    table.race(parent)
    assert child.send("set_pace", seat=child.seat, pace="kid") == "wrong_phase"
    assert [side["helped"] for side in parent.game["sides"]] == [False, True]


def test_what_auto_has_learnt_outlasts_a_restart_and_carries_into_the_rematch():
    table = Table()
    parent, child = sit(table, "grown_up", "little_kid")
    parent.send("configure", rules={"cards": 3})
    parent.send("start")
    child.win_game()
    learnt = parent.view["delays_ms"]
    assert 0 < learnt[0] < 15_300
    table.restart()
    parent.connect()
    child.connect()
    parent.send("start")
    assert parent.view["delays_ms"] == learnt


def test_a_helped_game_says_so_in_its_file():
    record = Sitting(1, LEARNERS).play().record
    assert game_fields(judge(record))["sides"] == [
        {"players": ["Learner 0"], "helped": True},
        {"players": ["Learner 1"]},
        {"players": ["Learner 2"]},
    ]


@pytest.mark.parametrize(("name", "helped"), [("sprint", True), ("daily", False)])
def test_no_run_that_is_compared_with_others_has_help(name, helped):
    (child,) = sit(Table(mode=SoloRun(name)), "little_kid")
    assert child.game["sides"][0]["helped"] is helped


def test_an_easier_game_gives_help_and_a_head_start_for_that_game_alone():
    table = Table()
    winner, loser = sit(table, "grown_up", "grown_up")
    winner.send("configure", rules={"cards": 3})
    loser.send("go_easy", seat=loser.seat)
    winner.send("start")
    assert [(side["helped"], side["delay_ms"]) for side in winner.game["sides"]] == [(False, 2000), (True, 0)]
    loser.win_game()
    winner.send("start")
    assert [(side["helped"], side["delay_ms"]) for side in winner.game["sides"]] == [(False, 0), (False, 0)]


def test_together_the_people_are_one_team_against_pedro():
    table = Table()
    parent, _ = sit(table, "grown_up", "little_kid")
    parent.send("add_bot", level="fierce")
    assert parent.send("together") is None
    assert [(seat["name"], seat["team"], seat["bot"]) for seat in parent.view["seats"]] == [
        ("Player 0", 0, None),
        ("Player 1", 0, None),
        ("Pedro", 1, "matched"),
    ]
    assert (parent.view["options"]["matched_ms"], parent.view["delays_ms"][:2]) == (22_000, [0, 0])
    sit(table, "kid", "kid", "kid")
    assert [seat["team"] for seat in parent.view["seats"]] == [0, 0, 1, 0, 0, 1]
    assert parent.send("together") == "team_full"


def test_at_the_relaxed_pace_a_bot_leaves_the_turning_to_a_person():
    table = Table(relaxed=True)
    (child,) = sit(table, "little_kid")
    child.send("add_bot", level="fierce")
    child.send("ate_spicy", seat=child.seat)
    table.race(child, "1 2 3 4")
    table.run_to("result")
    assert (child.game["result"]["winner"], child.game["turner"]) == (1, child.seat)


@pytest.mark.parametrize(("wrong", "waits_ms"), [(False, 0), (True, 5000)])
def test_nobody_waits_long_for_a_matched_bot_to_finish(wrong, waits_ms):
    table = Table(rules=FIRST_GAME)
    (ana,) = sit(table, "grown_up")
    ana.send("go_easy", seat=ana.seat)
    ana.send("add_bot", level="matched")
    table.race(ana, "2 1 3 4" if wrong else "1 2 3 4")
    table.wait(1000)
    ana.slap()
    slapped_at = table.now
    table.run_to("result")
    assert table.now - slapped_at == waits_ms
    assert (ana.view["options"]["matched_ms"] is None) == wrong


def test_nobody_waits_for_a_child_who_is_away_and_the_child_has_help_on_return():
    table = Table()
    parent, _, child = sit(table, "grown_up", "kid", "little_kid")
    child.vanish()
    table.race(parent)
    assert [side["delay_ms"] for side in parent.game["sides"]] == [5100, 0, 0]
    parent.send("give_seat", seat=3)
    parent.send("pause")
    parent.send("to_lobby")
    parent.send("start")
    assert not parent.game["sides"][2]["helped"]
    child.connect()
    assert parent.game["sides"][2]["helped"]


def test_no_head_start_is_left_behind_by_the_child_whom_it_was_for():
    parent, _, child = sit(Table(), "grown_up", "grown_up", "little_kid")
    parent.send("head_start", team=0, delay_ms=10_000)
    child.send("leave", seat=child.seat)
    assert parent.view["delays_ms"][:2] == [0, 0]


@pytest.mark.parametrize("median_s", [3, 8, 25])
def test_the_matched_bot_finds_a_players_time_within_a_game_whatever_their_pace_says(median_s):
    sitting = Sitting(1, [Learner(median_s, "kid", wrong_share=0, sigma=0.05)])
    sitting.send(0, inputs.AddBot, "matched")
    sitting.play()
    assert sitting.state.seating.matching.usual_ms == pytest.approx(1000 * median_s, rel=0.25)


@pytest.mark.parametrize("learner", LEARNERS)
def test_a_learner_wins_most_first_games_and_about_half_of_the_later_ones(learner):
    games = zip(*(against_the_matched_bot(seed, learner, 2) for seed in range(40)), strict=True)
    first, later = (sum(own > bot for own, bot in scores) / 40 for scores in games)
    assert first >= 0.65 and 0.3 <= later <= 0.7


def test_a_family_shares_the_cards_of_its_first_game_once_the_paces_are_set():
    assert all(0.2 <= share <= 0.45 for share in family_shares(LEARNERS, 30))
    assert family_shares(LEARNERS, 10, paces_set=False)[0] < 0.1


def test_a_first_game_needs_no_further_press_to_show_its_card_soon():
    table = Table(rules=FIRST_GAME)
    (child,) = sit(table, "little_kid")
    child.send("go_easy", seat=child.seat)
    child.send("add_bot", level="matched")
    child.send("ate_spicy", seat=child.seat)
    table.race(child)
    assert table.now == Pace().turn_ms + Pace().countdown_ms
