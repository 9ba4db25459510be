import json
import subprocess
import sys
from pathlib import Path

import pytest

from tornaloco.rules.judge.bad_game import BadGame
from tornaloco.storage.game_files.formats import MAX_GAME_BYTES, MIB
from tornaloco.storage.game_files.outline import MAX_NESTING
from tornaloco.storage.game_files.reading import MAX_FILE_BYTES, read_games
from tornaloco.storage.game_files.writing import write_game

FILE = (Path(__file__).parents[1] / "fixtures" / "game-format-1.json").read_bytes()
PRETTY = json.dumps(json.loads(FILE), indent=4, ensure_ascii=False)


def refusal_of(data):
    with pytest.raises(BadGame) as caught:
        read_games(data)
    assert "\n" not in str(caught.value)
    return caught.value


def edited(change):
    game = json.loads(FILE)
    change(game)
    return json.dumps(game).encode()


def test_format_1_opens_with_its_result():
    [game] = read_games(FILE)
    assert [side.players for side in game.sides] == [["Zoé"], ["Bo", "Cy"]]
    assert game.rounds[-1].scores == [3, 2]
    assert read_games(write_game(game)) == [game]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_saved_again_by_an_editor_reads_the_same(encoding, newline):
    resaved = f"\n{PRETTY}\n\n".replace("\n", newline).encode(encoding)
    assert read_games(resaved) == read_games(FILE)


def test_key_order_escapes_and_unknown_fields_change_nothing():
    game = json.loads(FILE) | {"note": {"rounds": ['a " and a [ in a string']}}
    assert read_games(json.dumps(game, sort_keys=True, indent="\t").encode()) == read_games(FILE)


def test_whole_numbers_may_have_a_decimal_point():
    assert read_games(json.dumps(json.loads(FILE, parse_int=float)).encode()) == read_games(FILE)


def test_games_may_follow_each_other_on_one_line_each_or_reformatted():
    assert read_games(FILE + PRETTY.encode() + b"\r\n" + FILE) == read_games(FILE) * 3


def test_a_fault_among_several_games_names_its_game():
    wrong = edited(lambda game: game["rounds"][3].update(scores=[9, 9]))
    assert str(refusal_of(FILE + wrong + FILE)).startswith("game 2, round 4: the scores")
    assert str(refusal_of(wrong + b"\r\n" + FILE)).startswith("game 1, round 4: the scores")
    assert str(refusal_of(wrong)).startswith("round 4: the scores")


def test_a_file_cut_anywhere_is_refused_with_the_round_where_it_breaks_off():
    for length in range(1, len(FILE.rstrip()) - 1, 7):
        refusal = refusal_of(FILE[:length])
        assert refusal.cause == "truncated"
        # A round's first field is its card; the cut may fall before that is spelled out.
        assert (refusal.round_number or 0) == FILE[: length + len('"card":"')].count(b'{"card":"')


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32-le"])
def test_a_file_cut_inside_a_character_is_truncated_too(encoding):
    up_to_the_accent = PRETTY[: PRETTY.index("é") + 1].encode(encoding)
    assert refusal_of(up_to_the_accent[:-1]).cause == "truncated"


def test_damaged_json_is_refused_with_its_round_and_line():
    lines = PRETTY.splitlines()
    third = [index for index, line in enumerate(lines) if '"angle"' in line][2]
    lines[third] = lines[third].replace(":", "")
    refusal = refusal_of("\n".join(lines).encode())
    assert (refusal.cause, refusal.round_number) == ("damaged", 3)
    assert f"line {third + 1}:" in refusal.detail


@pytest.mark.parametrize(
    ("change", "round_number", "words"),
    [
        (lambda game: game["rounds"][4].pop("slaps"), 5, "`slaps`"),
        (lambda game: game["rounds"][1]["moves"][0].update(ms="soon"), 2, "moves[0].ms"),
        (lambda game: game["rounds"][0].update(back="pepper" * 10_000), 1, "$.back"),
        (lambda game: game.pop("sides"), None, "`sides`"),
        (lambda game: game.update(seed=2**53), None, "the seed"),
        (lambda game: game.update(seed=10**4000), None, "the seed"),
        (lambda game: game.update(sides=[]), None, "sides"),
        (lambda game: game["sides"][0].update(players=["A" * 10_000]), None, "name"),
    ],
)
def test_a_wrong_value_is_named_briefly(change, round_number, words):
    refusal = refusal_of(edited(change))
    assert (refusal.cause, refusal.round_number) == ("bad_value", round_number)
    assert words in refusal.detail
    assert len(refusal.detail) < 200


def test_a_newer_format_is_named_whatever_its_shape():
    refusal = refusal_of(b'{"rounds": "in a new shape", "format": 3}')
    assert refusal.cause == "newer_format"
    assert "format 3" in refusal.detail


@pytest.mark.parametrize(
    "data",
    [b"", b" \r\n", b"[1, 2]", b"null", b"{}", b'{"format": "png"}', b"\x89PNG\r\n\x1a\n\0\0", FILE + b"}"],
)
def test_other_files_are_not_games(data):
    assert refusal_of(data).cause == "not_a_game"


def test_nesting_is_limited():
    def nested(levels):
        return b'{"note": ' + b"[" * (levels - 1) + b"]" * (levels - 1) + b"," + FILE[1:]

    assert read_games(nested(MAX_NESTING)) == read_games(FILE)
    for data in (nested(MAX_NESTING + 1), b'{"a":' * 1_000_000, b"[" * 1_000_000):
        assert refusal_of(data).cause == "too_deep"


def test_size_is_limited():
    assert "64 MiB" in refusal_of(FILE.ljust(MAX_FILE_BYTES + 1)).detail
    assert read_games(FILE.ljust(MAX_GAME_BYTES[1]) + FILE) == read_games(FILE) * 2
    assert "10 MiB" in refusal_of(b"{".ljust(MAX_GAME_BYTES[1]) + FILE[1:]).detail


def test_a_file_of_endless_empty_objects_is_refused_by_their_number():
    assert "100,000 games" in refusal_of(b"{}" * 200_000).detail


def test_a_page_break_may_part_two_games():
    assert read_games(FILE + b"\f" + FILE) == read_games(FILE) * 2


def test_blank_lines_by_the_million_change_nothing():
    assert read_games(FILE + b"\n" * (3 * MIB)) == read_games(FILE)


def test_numbers_of_any_size_in_an_unknown_field_change_nothing():
    assert read_games(b'{"note": [%s, 1e999],' % (b"9" * 5000) + FILE[1:]) == read_games(FILE)


def test_a_name_in_a_later_game_decides_the_encoding():
    plain = FILE.replace("é".encode(), b"e") * 40
    assert read_games(plain + PRETTY.encode("cp1252"))[-1].sides[0].players == ["Zoé"]


def noted(note):
    return b'{"note": "' + note + b'",' + FILE[1:]


HEAVY_FILES = {
    "escapes": lambda: noted(b"\\n" * (9 * MIB // 2)),
    "an emoji": lambda: noted("🌶".encode() + b"x" * (9 * MIB - 10_000)) * 7,
    "empty lists": lambda: b'{"note": [' + b"[]," * (3 * MIB) + b"[]]," + FILE[1:],
}


@pytest.mark.parametrize(
    "kind", ["escapes", *(pytest.param(kind, marks=pytest.mark.exhaustive) for kind in list(HEAVY_FILES)[1:])]
)
def test_a_heavy_file_opens_within_512_mib(kind, tmp_path):
    (tmp_path / "game.json").write_bytes(HEAVY_FILES[kind]())
    capped = f'ulimit -v {512 * 1024}; exec "$@"'
    command = ["sh", "-c", capped, "sh", sys.executable, "-m", "tornaloco", "replay", tmp_path / "game.json"]
    assert "with 3 cards" in subprocess.run(command, capture_output=True, check=True).stdout.decode()
