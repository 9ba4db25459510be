from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from harness.bot_figures import profile
from tornaloco import Tornado
from tornaloco.bots.bot import read
from tornaloco.bots.levels import SKILLS
from tornaloco.rooms.simulation import simulate
from tornaloco.rules.cards.spices import read_spice
from tornaloco.rules.ruleset import SPICY

DOC = (Path(__file__).parents[2] / "docs" / "bots.md").read_text()


@pytest.fixture(scope="module")
def profiles():
    return {level: profile(level, games=60) for level in SKILLS}


def test_each_level_is_quicker_and_surer_than_the_last(profiles):
    for slow, quick in pairwise(profiles.values()):
        assert slow.median_s > 1.5 * quick.median_s
        assert slow.wrong_share > quick.wrong_share


def test_the_documented_times_and_error_rates_hold(profiles):
    for level, measured in profiles.items():
        row = next(line for line in DOC.splitlines() if line.startswith(f"| `{level}`")).split("|")
        assert measured.median_s == pytest.approx(float(row[2].strip(" s")), rel=0.06)
        assert measured.wrong_share == pytest.approx(float(row[3].strip(" %")) / 100, abs=0.035)


def test_long_and_spicy_cards_take_longer(profiles):
    by_kind = profiles["steady"].median_s_by_kind
    assert by_kind["short"] < by_kind["four"]
    assert by_kind["three"] < min(by_kind["sombrero"], by_kind["reverse"], by_kind["hand"])


@pytest.mark.parametrize(
    ("card", "spice", "readings"),
    [
        ("1 2^ 3", None, {"1 2 3", "3 2 1"}),
        ("1 2^ 3", "sombrero", {"1 cactus 3", "1 2 3", "3 cactus 1"}),
        ("pedro:green", None, {"cactus", "1"}),
    ],
)
def test_bots_misread_as_people_do(card, spice, readings):
    rng = Random(1)
    seen = {" ".join(read(Tornado.parse(card), read_spice(spice), SKILLS["gentle"], rng)) for _ in range(200)}
    assert seen == readings


def test_teams_of_bots_of_every_size_finish_their_rows():
    record = simulate(3, [1, 2, 3, 4], SPICY)
    assert all(played.winner is not None for played in record.rounds)
    assert len({(move.side, move.player) for played in record.rounds for move in played.moves}) == 10
