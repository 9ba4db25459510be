import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from tornaloco.cli.replay import replay

FIXTURE = Path(__file__).parents[1] / "fixtures" / "game-format-1.json"


def run(*args, **options):
    return CliRunner().invoke(replay, args, catch_exceptions=False, **options)


@pytest.fixture
def game():
    return json.loads(FIXTURE.read_bytes())


def test_every_round_is_printed_with_its_hands_and_then_the_winner(game):
    result = run(str(FIXTURE))
    assert result.exit_code == 0
    for played in game["rounds"]:
        assert played["card"] in result.stdout
        assert all(f"{slap['ms'] / 1000:.3f} s" in result.stdout for slap in played["slaps"])
    assert result.stdout.splitlines()[-1] == "Winner: Zoé, with 3 cards"


def test_json_prints_each_game_as_a_line_of_the_same_format(game):
    result = run("-", "--json", input=(json.dumps(game, indent=2) * 2).encode("utf-16"))
    assert [json.loads(line) for line in result.stdout.splitlines()] == [game, game]


def test_an_impossible_game_gets_one_line_with_the_round_and_the_cause(game):
    game["rounds"][2]["winner"] = 5
    result = run("-", input=json.dumps(game))
    assert (result.exit_code, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    assert "round 3: the winner is" in line


@pytest.mark.parametrize("name", ["missing.json", "", "two\nlines"])
def test_a_file_that_cannot_be_opened_gets_one_line(tmp_path, name):
    result = run(str(tmp_path / name))
    assert result.exit_code == 1
    [line] = result.stderr.splitlines()
    assert "cannot read" in line


def test_names_stay_text(game):
    game["sides"][0]["players"] = ["[/bold]:smile:\x1b[2J\x9b\u202e\n"]
    printed = run("-", input=json.dumps(game), color=True).stdout
    assert r"[/bold]:smile:\x1b[2J\x9b\u202e\n" in printed
    assert "\x1b[2J" not in printed
    assert not set(printed) & set("\x9b\u202e")


def test_json_holds_no_control_characters(game):
    game["sides"][0]["players"] = ["\x1b[2J\x9b\u202e"]
    printed = run("-", "--json", input=json.dumps(game)).stdout
    assert printed.isascii()
    assert json.loads(printed) == game


def test_a_terminal_that_lacks_a_character_still_gets_the_rounds(game):
    game["sides"][0]["players"] = ["小明"]
    result = CliRunner(charset="cp1252").invoke(replay, ["-"], input=json.dumps(game), catch_exceptions=False)
    assert r"\u5c0f\u660e" in result.stdout
