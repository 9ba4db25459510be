import pytest

from harness.page_clock import TOUCH_LAG_MS
from tests.rooms.table import Table
from tornaloco.rooms.base.effects import Save
from tornaloco.rooms.base.finished import Outcome
from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.rules.judge.replay import judge


@pytest.fixture
def table():
    return Table()


def test_whoever_ate_something_spicy_turns_first_and_then_the_winner(table):
    ana, bo = table.seat("Ana", "Bo")
    bo.send("ate_spicy", seat=bo.seat)
    ana.send("start")
    assert ana.send("turn", seat=ana.seat, round=1) == "not_your_turn"
    assert bo.send("turn", seat=bo.seat, round=1) is None
    assert ana.view["phase"] == "countdown"
    ana.win_round()
    assert bo.game["turner"] == ana.seat


def test_unclaimed_the_seed_picks_who_turns_first():
    turners = set()
    for seed in range(20):
        ana, *_ = Table(seed).seat("Ana", "Bo", "Cy")
        ana.send("start")
        turners.add(ana.game["turner"])
    assert turners == {1, 2, 3}


def test_idle_players_never_stall_a_game(table):
    ana, _ = table.seat("Ana", "Bo")
    ana.send("configure", limit_s=10)
    ana.send("start")
    turner = ana.game["turner"]
    table.run_to("over")
    assert ana.game["turner"] == turner
    assert ana.game["winners"] == []
    assert table.now == 10 * (6000 + 1500 + 10_000 + TOUCH_LAG_MS + 4000)


def test_a_round_ends_at_once_when_every_side_has_slapped(table):
    ana, bo = table.seat("Ana", "Bo")
    table.race(ana, "2 1 3 4")
    table.wait(900)
    bo.slap()
    table.wait(400)
    ana.move("place", 2, 1)
    ana.slap()
    table.wait(0)
    result = bo.game["result"]
    assert [(h["side"], h["ms"], h["verdict"], h["mistake"], h["lost_card"]) for h in result["hands"]] == [
        (1, 900, "wrong", "wrong_order", False),
        (0, 1300, "won", None, False),
    ]
    assert (result["sequence"], result["margin_ms"]) == (["2", "1", "3", "4"], None)


def test_the_result_shows_a_photo_finish_and_a_lost_card(table):
    ana, bo, cy = table.seat("Ana", "Bo", "Cy")
    table.race(ana)
    cy.win_round()
    table.rig("pedro:red")
    table.run_to("race")
    cy.slap()
    for page in (ana, bo):
        table.wait(80)
        page.solve()
        page.slap()
    table.run_to("result")
    result = ana.game["result"]
    assert [hand["lost_card"] for hand in result["hands"]] == [True, False, False]
    assert (result["margin_ms"], result["photo_finish"]) == (80, True)
    assert [side["score"] for side in ana.game["sides"]] == [1, 0, 0]


def test_moves_reach_the_other_screens_in_one_batch(table):
    ana, bo = table.seat("Ana", "Bo")
    table.race(ana)
    ana.move("flip", 1)
    ana.move("flip", 2)
    table.wait(50)
    (rows,) = bo.all("rows")
    assert rows["layouts"] == ["chicken cactus 3 4", "1 2 3 4"]
    assert ana.all("rows") == []
    ana.slap()
    table.wait(50)
    assert ana.last("rows")["slaps"] == [50, None]
    assert ana.last("rows")["acks"][str(ana.device)] == ana.n


def test_nobody_moves_outside_a_race(table):
    ana, _ = table.seat("Ana", "Bo")
    assert ana.send("slap", seat=ana.seat, round=1, ms=0) == "too_early"
    ana.send("start")
    assert ana.move("flip", 1) == "too_early"
    table.run_to("countdown")
    assert ana.slap() == "too_early"
    ana.win_round()
    assert ana.move("flip", 1) == "too_late"
    table.run_to("race")
    assert ana.slap(round=1) == "too_late"


def test_a_result_is_stored_before_it_is_announced(table):
    ana, bo = table.seat("Ana", "Bo")
    table.race(ana)
    ana.slap()
    bo.slap()
    save, announcement = table.room.wake(table.now)
    assert isinstance(save, Save)
    assert announcement.notice.phase == "result"


def test_a_pause_voids_the_round(table):
    ana, bo = table.seat("Ana", "Bo")
    table.race(ana, "1 2 3 4", spice="reverse")
    ana.move("flip", 1)
    assert bo.send("pause") == "not_host"
    ana.send("pause")
    table.wait(600_000)
    assert (bo.view["paused"], bo.view["phase"], bo.game["void"]) == ("host", "turning", True)
    ana.send("resume")
    table.run_to("race")
    assert bo.last("reveal")["card"] != "1 2 3 4"
    assert bo.last("reveal")["spice"] == "reverse"
    assert (bo.game["number"], bo.game["sides"][0]["layout"]) == (1, "1 2 3 4")
    assert ana.slap(round=1) == "too_late"


def test_rematches_keep_a_tally(table):
    ana, bo = table.seat("Ana", "Bo")
    for winner in (ana, bo, bo):
        assert ana.send("start") is None
        winner.win_game()
    assert [seat["wins"] for seat in ana.view["seats"]] == [1, 2]
    assert len({game.id for game in table.finished}) == 3
    assert ana.game["replay"] == table.finished[-1].id
    assert all(judge(game.record) for game in table.finished)


def test_a_finished_game_carries_each_persons_outcome(table):
    ana = table.open()
    ana.send("sit", name="Ana", player="k" * 32)
    ana.send("sit", name="Same tablet", player="k" * 32)
    ana.send("start")
    ana.win_game()
    (outcome,) = table.finished[0].outcomes
    assert (outcome.name, outcome.won, len(outcome.cards)) == ("Ana", True, 10)
    assert {(card.ms, card.correct) for card in outcome.cards} == {(1000, True)}
    assert b"k" * 32 not in table.stored
    assert ana.token.encode() not in table.stored


@pytest.mark.parametrize("way", ["leave", "remove"])
def test_one_who_goes_mid_game_keeps_a_claim_on_their_name(table, way):
    ana, bo = table.open(), table.open()
    ana.send("sit", name="Ana")
    bo.send("sit", name="Bo", player="k" * 32)
    ana.send("start")
    bo.win_round()
    seat = bo.seat
    assert (bo if way == "leave" else ana).send(way, seat=seat) is None
    ana.win_game()
    (outcome,) = table.finished[0].outcomes
    assert outcome == Outcome(
        fingerprint("k" * 32), "Bo", 1, 0, won=False, total_ms=None, cards=[], left=True
    )
