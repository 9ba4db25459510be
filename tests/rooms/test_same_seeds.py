"""A seed deals and plays the game that it did in the first release, which wrote the fixture's checksums."""

import hashlib
import json
from pathlib import Path

import pytest

from tornaloco.rooms.base.pace import Pace
from tornaloco.rooms.modes.party import Party
from tornaloco.rooms.modes.solo import SoloRun
from tornaloco.rooms.simulation import bot_room, play_out
from tornaloco.rules.ruleset import PRINTED, SPICY
from tornaloco.storage.game_files.writing import write_game

GAMES = (Path(__file__).parents[1] / "fixtures" / "seeds-format-1.jsonl").read_text().splitlines()


@pytest.mark.parametrize(
    "game", list(map(json.loads, GAMES)), ids=lambda game: f"{game['mode']}-{game['seed']}"
)
def test_the_same_seed_gives_the_same_file(game):
    mode = Party() if game["mode"] == "party" else SoloRun(game["mode"], drill=game["drill"])
    room = bot_room(
        game["seed"], game["teams"], SPICY if game["spicy"] else PRINTED, ["steady"], Pace(), mode
    )
    assert hashlib.sha256(write_game(play_out(room, game["seed"]))).hexdigest().startswith(game["sha256"])
