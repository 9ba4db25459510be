"""Our parsers, fed true input that has been damaged. Each may accept it, or refuse it in its own way.

The run is seeded and short. For a long one: `FUZZ_CASES=200000 make test ARGS=tests/test_fuzz.py`.
"""

import json
import os
import re
from contextlib import suppress
from pathlib import Path
from random import Random

from tests.rooms.table import Table
from tornaloco import Layout, NotationError, Tornado
from tornaloco.protocol import inputs as messages
from tornaloco.rooms.state import snapshot
from tornaloco.rules.coach.review import review
from tornaloco.rules.judge.bad_game import BadGame
from tornaloco.storage.game_files.reading import read_games
from tornaloco.storage.game_files.writing import write_game

CASES = int(os.environ.get("FUZZ_CASES", 3000))
GAME = (Path(__file__).parent / "fixtures" / "game-format-1.json").read_bytes()
FORMAT_2 = (Path(__file__).parent / "fixtures" / "games-format-2.jsonl").read_bytes().splitlines()
NOTATION = [b"1 2 3 4", b"skull/4 1/cactus", b"chili skull^ cactus chicken", b"2 1^ 3 4", b"pedro:green"]
INPUTS = [
    {"type": "hello", "token": None, "table": False, "next": 0},
    {"type": "sit", "name": "Ana", "avatar": 3, "player": "a history key of some length"},
    {"type": "move", "seat": 1, "round": 1, "ms": 500, "move": ["tuck", 2, 4]},
    {"type": "slap", "seat": 1, "round": 1, "ms": 900},
    {
        "type": "configure",
        "rules": {"cards": 6, "spices": ["hand"], "images": [1, 2]},
        "teams": True,
        "limit_s": 30,
    },
    {"type": "add_bot", "level": "quick", "team": 1},
    {"type": "head_start", "team": 1, "delay_ms": 500},
    {"type": "give_seat", "seat": 2, "device": None},
]
AWKWARD = [
    *(b"null", b"true", b"-1", b"0", b"1", b"2", b"7", b"0.5", b"1e999", b"NaN", b"9" * 30, b"9" * 5000),
    *(b'""', b"[]", b"{}", b'"\\ud800"', b'"\\u0000"', b'"pedro:red"', b'"1/2/3/4"', b'"hand"', b"[" * 1500),
    *(b"\xff", b"\x00", b"\xef\xbb\xbf", b"\xe2\x80\xae", "İ²".encode(), b"^", b"/", b":", b" ", b'"', b"\\"),
]
VALUE = re.compile(rb'(?<=[:,\[]) ?("[^"]*"|[\w.]+)(?=[,\]}])')


def damage(rng, data):
    start = rng.randrange(len(data) + 1)
    end = start + rng.choice([0, 1, 1, 4, 30])
    values = list(VALUE.finditer(data))
    if values and rng.random() < 0.6:  # A whole value, so that the text stays JSON and reaches further in.
        start, end = rng.choice(values).span()
        return data[:start] + rng.choice([rng.choice(values)[0], rng.choice(AWKWARD)]) + data[end:]
    patch = rng.choice([b"", rng.randbytes(1), rng.choice(AWKWARD), data[start:end] * 2])
    return data[:start] + patch + data[end:]


def damaged(samples, cases=CASES):
    rng = Random(1)
    for _ in range(cases):
        data = rng.choice(samples)
        for _ in range(rng.choice([1, 1, 2, 5])):
            data = damage(rng, data)
        yield data


def test_notation_is_refused_or_reads_back():
    read = 0
    for data in damaged(NOTATION):
        for parse in (Layout.parse, Tornado.parse):
            with suppress(NotationError):
                value = parse(data.decode(errors="surrogateescape"))
                assert parse(str(value)) == value
                read += 1
    assert 0 < read < CASES


def test_a_game_file_is_refused_in_a_line_or_reads_back():
    causes = set()
    for data in damaged([GAME, *FORMAT_2], CASES // 4):
        try:
            games = read_games(data)
        except BadGame as refusal:
            assert len(str(refusal)) < 250
            causes.add(refusal.cause)
        else:
            assert read_games(b"".join(map(write_game, games))) == games
            assert all(len(review(game)) == len(game.rounds) for game in games)
    assert causes >= {"damaged", "bad_value", "illegal_move"}


def test_a_message_is_refused_or_obeyed_and_the_room_can_still_be_stored():
    kinds = set()
    for count, data in enumerate(damaged([json.dumps(message).encode() for message in INPUTS])):
        if count % 50 == 0:
            table = Table(count)
            ana, _ = table.seat("Ana", "Bo")
            if count % 100:
                table.race(ana)
        number = table.state.devices.by_id[ana.device].ack + 1
        message = messages.decode(data.replace(b"{", b'{"n":%d,' % number, 1))
        kinds.add(type(message))
        table.carry_out(table.room.receive(ana.line, message, table.now))
        table.wait(20)
        assert snapshot.load(table.room.snapshot()) == table.state
    assert kinds >= {messages.Unreadable, messages.Move, messages.Sit}
