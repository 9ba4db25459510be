import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tornaloco.cli import main

DOCS = Path(__file__).parents[2] / "docs"


def tornaloco(*arguments, **environment):
    command = [sys.executable, "-m", "tornaloco", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env={**os.environ, **environment})


def test_solve_shows_par_and_each_move():
    lines = tornaloco("solve", "2 1^ 3 4", "--from", "2 1 3 chili", "--spice", "sombrero").stdout.splitlines()
    assert [" ".join(line.split()) for line in lines] == [
        "Par 2",
        "Start 2 1 3 chili",
        "1. flip card 1 2 chicken 3 chili",
        "2. flip card 4 2 chicken 3 4",
    ]


def test_a_crowd_of_a_hundred_plays_for_points_and_its_file_is_judged(tmp_path):
    flags = ("--crowd", "--players", "100", "--games", "1", "--seed", "1", "--spicy", "--no-pedro")
    (file := tmp_path / "crowd.json").write_text(tornaloco("simulate", *flags, "--json").stdout, "utf-8")
    game = json.loads(file.read_bytes())
    assert (game["format"], game["rules"]["crowd"], len(game["sides"]), game["cards"]) == (2, True, 100, 10)
    first = game["rounds"][0]
    assert first["scores"][first["winner"]] == max(first["scores"]) == 1000
    best = max(game["rounds"][-1]["scores"])
    assert tornaloco("replay", str(file)).stdout.endswith(f"with {best} points\n")
    assert "Points a game" in tornaloco("simulate", *flags).stdout


def test_the_same_seed_gives_the_same_games():
    command = ("simulate", "--games", "3", "--teams", "2,3", "--spicy", "--json", "--seed")
    first, again, other = (tornaloco(*command, s, PYTHONHASHSEED=h).stdout for s, h in ("71", "72", "81"))
    games = [json.loads(line) for line in first.splitlines()]
    assert first == again != other
    assert [[len(side["players"]) for side in game["sides"]] for game in games] == [[2, 3]] * 3
    assert (games[0]["seed"], games[0]["spicy"], len(games[0]["rounds"])) == (7, True, 10)
    assert json.loads(tornaloco(*command, str(games[2]["seed"])).stdout.splitlines()[0]) == games[2]


def test_simulate_follows_house_rules_and_replay_names_them(tmp_path):
    flags = ["--cards=6", "--no-penalty", "--images=1-2", "--faces=Numbers", "--no-pedro"]
    flags += ["--everyone-finishes"]
    file = tmp_path / "game.json"
    file.write_text(
        tornaloco("simulate", "--games", "1", "--json", "--spices", "Reverse, hand", *flags).stdout
    )
    assert json.loads(file.read_text())["rules"] == {
        "spices": ["hand", "reverse"],
        "penalty": False,
        "images": [1, 2],
        "faces": "numbers",
        "pedro": False,
        "everyone_finishes": True,
    }
    words = (
        "6 cards, spicy (hand, reverse), images 1-2, numbers only, no penalty, no pedro, everyone finishes"
    )
    assert tornaloco("replay", file).stdout.splitlines()[0].endswith(words)


def test_simulate_sums_up():
    summary = tornaloco("simulate", "--games", "5", "--players", "3", "--seed", "1").stdout
    assert "5 games, seed 1" in summary
    assert summary.count("steady") == 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "skull 9"], "bad card: '9' is not a face"),
        (["solve", "1", "--from", "1 2"], "bad layout"),
        (["solve", "1", "--spice", "salt"], "'salt' is not a spice"),
        (["solve"], "CARD"),
        (["simulate", "--players", "7"], "up to 100 with --crowd"),
        (["simulate", "--players", "1"], "--players takes 2 to 6"),
        (["simulate", "--crowd", "--players", "101"], "--players"),
        (["simulate", "--crowd", "--teams", "2,2"], "a crowd has no teams"),
        (["simulate", "--games", "0"], "--games"),
        (["simulate", "--seed", str(2**53)], "--seed"),
        (["simulate", "--teams", "2,5"], "--teams"),
        (["simulate", "--teams", "4"], "--teams"),
        (["simulate", "--teams", "2,2", "--players", "4"], "not both"),
        (["simulate", "--cards", "37"], "3 to 36 cards, not 37"),
        (["simulate", "--images", "2-5"], "1 to 4 images"),
        (["simulate", "--images", "few"], "such as 4 or 1-2"),
        (["simulate", "--spices", "hand,salt"], "'salt' is not a spice"),
        (["simulate", "--spices", ""], "name any of"),
        (["shuffle"], "No such command"),
    ],
)
def test_bad_input_gets_one_line(arguments, cause, capsys):
    with pytest.raises(SystemExit) as ended:
        main(arguments)
    out, errors = capsys.readouterr()
    assert (ended.value.code, out, len(errors.splitlines())) == (2, "", 1)
    assert cause in errors


@pytest.mark.parametrize("arguments", [["solve", "1"], ["simulate", "--games", "1", "--json"]])
def test_output_that_cannot_be_written_gets_one_line(arguments):
    with Path(__file__).open() as read_only:
        command = [sys.executable, "-m", "tornaloco", *arguments]
        run = subprocess.run(command, stdout=read_only, stderr=subprocess.PIPE, encoding="utf-8")
    assert (run.returncode, run.stderr) == (1, "tornaloco: [Errno 9] Bad file descriptor\n")


def test_the_documented_library_example_runs(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", (DOCS / "library.md").read_text(), re.DOTALL)
    exec(example, {})
    assert capsys.readouterr().out == "3 1/2/4\n"
