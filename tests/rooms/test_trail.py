import pytest

from harness.learners import LEARNERS, Learner, Sitting, stars_at
from tests.rooms.table import Table
from tornaloco.protocol.requests import EARNED_AVATARS
from tornaloco.rooms.modes.stages import STAGES
from tornaloco.rooms.modes.trail import Trail
from tornaloco.storage.game_files.reading import read_games
from tornaloco.storage.game_files.writing import write_game

FLAWLESS = Learner(1, "grown_up", wrong_share=0, sigma=0)
every_stage = pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.id)


def test_the_ids_that_stars_are_stored_under_stay():
    assert {stage.id for stage in STAGES} >= {
        *("flip", "place", "flip_and_place", "tuck", "tato", "two_images", "one_image", "pictures", "pedro"),
        *("rosa", "four_images", "iggy", "hand", "reverse", "luna", "sombrero", "idle_hat", "balam"),
        *("every_spice", "storm"),
    }
    assert len({stage.id for stage in STAGES}) == len(STAGES)
    assert max(avatar.stars for avatar in EARNED_AVATARS.values()) <= 3 * len(STAGES)


@every_stage
def test_three_stars_can_be_reached_and_the_game_file_is_judged_sound(stage):
    game = Sitting(1, [FLAWLESS], Trail(stage.id)).play()
    assert game.outcomes[0].stars == 3
    assert list(read_games(write_game(game.record))) == [game.record]
    if stage.spices:
        assert tuple(played.spice for played in game.record.rounds) == stage.spices


@pytest.mark.parametrize("stage", [it for it in STAGES if it.rules.spicy], ids=lambda stage: stage.id)
def test_a_spicy_rival_is_never_met_without_spice(stage):
    for seed in range(30):
        game = Trail(stage.id).deal(seed, 2, stage.rules)
        assert sum(card.back is not None for card in game.deck[1:]) >= 2


def test_the_slowest_learner_finishes_each_of_the_first_ten_stages_in_a_few_tries():
    assert all(any(stars_at(seed, LEARNERS[0], stage) for seed in range(4)) for stage in STAGES[:10])


def walk(mode, *, wrong=0, spare_moves=0, after_ms=1000):
    table = Table(mode=mode)
    ana = table.open()
    ana.send("sit", name="Ana", player="the key of Ana's history")
    for number in range(3):
        table.run_to("race")
        table.wait(after_ms)
        for _ in range(spare_moves):
            ana.move("flip", 1)
        ana.solve()
        if number < wrong:
            ana.move("flip", 3)
        ana.slap()
        table.run_to("result")
    table.run_to("over")
    stars = ana.game["stage"]["stars"]
    assert table.finished[0].outcomes[0].stars == sum(stars.values())
    return [name for name, earned in stars.items() if earned]


@pytest.mark.parametrize(
    ("mode", "play", "stars"),
    [
        (Trail("four_images"), {"after_ms": 60_000}, ["finished", "clean", "sharp"]),
        (Trail("four_images"), {"spare_moves": 2}, ["finished", "clean", "sharp"]),
        (Trail("four_images"), {"spare_moves": 2, "after_ms": 60_000}, ["finished", "clean"]),
        (Trail("four_images"), {"wrong": 1}, ["finished", "sharp"]),
        (Trail("four_images"), {"wrong": 2}, []),
        (Trail("flip"), {"spare_moves": 2, "after_ms": 12_000}, ["finished", "clean", "sharp"]),
        (Trail("four_images", easier=True), {}, ["finished"]),
    ],
    ids=["on par", "in time", "neither", "a mistake", "two mistakes", "longer with help", "easier"],
)
def test_each_star_has_its_condition(mode, play, stars):
    assert walk(mode, **play) == stars


def test_a_stage_keeps_its_card_through_a_pause_and_a_restart_and_lets_nobody_in():
    table = Table(mode=Trail("flip"))
    (ana,) = table.seat("Ana")
    table.run_to("race")
    ana.send("pause")
    ana.send("resume")
    table.run_to("race")
    table.restart()
    ana.connect()
    table.run_to("race")
    assert {reveal["card"] for reveal in ana.all("reveal")} == {"1 2 skull 4"}
    assert (ana.send("add_bot"), table.open().last("bye")["reason"]) == ("solo_room", "locked")


def test_a_child_who_has_been_timed_as_slow_keeps_the_help_and_does_not_wait_for_a_rival():
    table = Table(mode=Trail("iggy"))
    child = table.open()
    child.send("sit", name="Bo", pace="grown_up", usual_ms=25_000)
    assert [side["helped"] for side in child.game["sides"]] == [True, False]
    child.win_round()
    assert table.now - child.last("reveal")["at"] == 1000
