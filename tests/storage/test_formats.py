"""What any release has stored must open in this one. Each fixture holds the same small history."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.storage.evenings import DAY, daily, keep
from tornaloco.rules.judge.replay import judge
from tornaloco.storage import StorageError
from tornaloco.storage.packing import pack_room, unpack_room
from tornaloco.storage.sqlite import folder, schema
from tornaloco.storage.valkey.store import SCHEMA

FIXTURES = Path(__file__).parents[1] / "fixtures"


async def assert_holds_the_history(store):
    await keep(store, daily("new", "bo", 3000))
    ana, board = await store.progress("ana", DAY), await store.leaderboard(DAY, "bo")
    assert (ana.games, ana.streak, ana.daily_room, ana.bests[0].total_ms) == (2, 1, "KT7MP2", 20_000)
    assert [(place.rank, place.name) for place in board.top] == [(1, "Ana"), (2, "Bo")]
    assert await store.load_room("KT7MP2") == b"a room"

    await store.erase("ana")
    record = (await store.game("party")).record
    assert [side.players for side in record.sides] == [["?"], ["Bo"], ["Bot"]]
    assert judge(record) == record


@pytest.mark.parametrize("version", range(1, len(schema.STEPS) + 1))
async def test_every_sqlite_schema_opens(opened, tmp_path, version):
    with closing(sqlite3.connect(tmp_path / folder.DATABASE_NAME)) as db:
        db.executescript((FIXTURES / f"database-{version}.sql").read_text("utf-8"))
    await assert_holds_the_history(opened(data=tmp_path))


@pytest.mark.parametrize("version", range(1, SCHEMA + 1))
async def test_every_valkey_schema_opens(opened, valkey, version):
    for line in (FIXTURES / f"valkey-{version}.jsonl").read_text("utf-8").splitlines():
        command, *parts = json.loads(line)
        valkey.client.execute_command(command, *(bytes.fromhex(p[2:]) if p[:2] == "0x" else p for p in parts))
    await assert_holds_the_history(opened(valkey.url))


@pytest.mark.parametrize("position", [0, 5, -1])
def test_a_changed_byte_in_a_stored_value_is_noticed(position):
    packed = bytearray(pack_room(b"a room"))
    packed[position] ^= 2
    with pytest.raises(StorageError, match="damaged"):
        unpack_room(bytes(packed))
