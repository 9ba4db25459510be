"""The service under Pyodide, cut down as it is shipped, does what it does in CPython."""

import json
from pathlib import Path

import pytest

from harness.browser.chromium import Devices
from harness.pocket import Site, in_worker
from tests.browser.pocket import in_engine
from tests.rooms.seeds import checksum, checksums
from tornaloco.bots.levels import SKILLS
from tornaloco.rules.judge.bad_game import BadGame
from tornaloco.rules.ruleset import PRESETS
from tornaloco.storage.game_files.reading import ENCODINGS, read_games

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture(scope="module")
def page(browser, site_folder):
    with Site(site_folder) as site, Devices(browser, calm=True) as devices:
        yield devices.open(site).page


def test_the_same_seeds_give_the_same_games(page):
    games = [json.loads(line) for line in (FIXTURES / "seeds-format-1.jsonl").read_text().splitlines()]
    games += [
        {"mode": "party", "preset": preset, "seed": seed, "teams": [1, 2, 1, 1], "levels": list(SKILLS)}
        for preset in PRESETS
        for seed in (0, 1, 2**31, 2**53 - 1)
    ]
    assert in_worker(page, checksums, games) == [checksum(game) for game in games]


def test_a_game_file_reads_the_same_however_it_was_saved(page):
    game = json.loads((FIXTURES / "game-format-1.json").read_bytes())
    game["sides"][0]["players"][0] = "Íñigo Œ"
    text = json.dumps(game, indent=2, ensure_ascii=False)
    files = [text.encode(encoding).hex() for encoding in ENCODINGS]
    first, *others = in_worker(page, in_engine.answers_to_files, files)
    assert first[0] == 200 and "Íñigo Œ" in first[1]
    assert others == [first] * len(others)


def test_a_bad_game_file_is_refused_for_the_same_cause(page):
    whole = (FIXTURES / "game-format-1.json").read_bytes()
    picture = (Path(in_engine.__file__).parents[3] / "src/tornaloco/web/art/icon-180.png").read_bytes()
    files = [b"", picture, b"[" * 100, whole[: len(whole) // 2], whole.replace(b'"angle"', b"angle", 1)]
    answers = in_worker(page, in_engine.answers_to_files, [file.hex() for file in files])
    for file, (status, answer) in zip(files, answers, strict=True):
        with pytest.raises(BadGame) as here:
            read_games(file)
        assert (status, json.loads(answer)["cause"]) == (422, here.value.cause)


def test_only_what_a_browser_cannot_use_is_left_out(page):
    left_out = [
        "tornaloco.players.clubs.ratings",
        "tornaloco.storage.sqlite.threaded",
        "tornaloco.storage.valkey.store",
    ]
    assert in_worker(page, in_engine.missing_modules) == left_out


def test_a_fault_can_still_be_logged(page):
    assert "Did you mean: 'version'?" in in_worker(page, in_engine.log_of_a_fault)
