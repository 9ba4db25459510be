"""What any release has stored must open in this one. Each fixture holds the same small history, and from
version 2 two games under house rules. Version 3 adds profiles, and version 4 a club that plays as a crowd."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.storage.clubs import player
from tests.storage.evenings import DAY, NOON, daily, keep, progress, standings
from tests.stores import Shelf
from tornaloco.players.backups import restore
from tornaloco.players.base.keys import card_holder
from tornaloco.players.club_views import club_view
from tornaloco.players.clubs.rows import find_club
from tornaloco.players.daily import claim_try
from tornaloco.players.erasing import erase_some
from tornaloco.players.household import is_allowed
from tornaloco.players.leaderboard import daily_view
from tornaloco.players.profiles import known_profiles
from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.rules.judge.replay import judge
from tornaloco.rules.ruleset import PRESETS, PRINTED, SPICY, Ruleset
from tornaloco.storage import StorageError
from tornaloco.storage.backups.reading import read_backup
from tornaloco.storage.base.packing import VERSION, pack_room, pack_tally, unpack_room, unpack_tally
from tornaloco.storage.base.tables import ANYONE
from tornaloco.storage.base.tally import Tally
from tornaloco.storage.sqlite import folder, schema
from tornaloco.storage.sqlite.shelved import PAGE_BYTES, ShelvedStore
from tornaloco.storage.valkey.store import SCHEMA

FIXTURES = Path(__file__).parents[1] / "fixtures"
BO_IN_THE_BACKUP = "101112131415161718191a1b1c1d1e1f"


async def assert_holds_the_profiles(store):
    di, imported = await store.read(known_profiles, ["tablet", fingerprint(BO_IN_THE_BACKUP)])
    assert (di.details.name, di.details.avatar, di.details.relaxed, di.answers) == ("Di", 4, True, 1)
    assert (await store.read(card_holder, "card"), await store.read(is_allowed)) == ("di", True)
    assert (await standings(store, DAY, "di", relaxed=True)).mine.total_ms == 40_000
    assert [played.rivals for played in (await progress(store, "ed")).recent] == [["Di"]]
    again = read_backup((FIXTURES / "backup-1.json").read_bytes())[1]
    assert await store.write(restore, again, False, NOON) == (imported, 0)


async def assert_holds_the_club(store):
    [gus] = await store.read(known_profiles, [player("Gus")])
    club = await store.read(find_club, gus.clubs[0].id)
    view = await store.read(club_view, club, club.member(player("Gus")), DAY)
    assert (view.name, view.crowd, view.rules.cards, len(view.link)) == ("The club", True, 3, 32)
    assert [(it.name, it.ahead, it.behind) for it in view.members] == [("Flo", 1, 1), ("Gus", 0, 0)]
    assert ([it.rated_games for it in club.members], view.ladder[0].member) == ([2, 2], 2)
    game = await store.game(view.meetings[0].game)
    assert (game.mode, judge(game.record).rounds[-1].scores) == ("crowd", [0, 3000])
    assert (await store.read(daily_view, player("Gus"), NOON, True)).drawn_name == "Brave Comet"


async def assert_holds_the_history(store, version):
    named = await store.read(lambda tables: tables.rooms_naming("tablet" if version >= 3 else ANYONE, 9))
    assert named == ["KT7MP2"]
    [profile] = await store.read(known_profiles, ["ana"])
    assert (profile.details.name, profile.games) == ("Ana", 2)
    assert [played.rivals for played in (await progress(store, "bo")).recent] == [["Ana", "Bot"]]
    if version >= 4:
        await assert_holds_the_club(store)
    if version >= 3:
        await assert_holds_the_profiles(store)
    if version >= 2:
        cy = await progress(store, "cy")
        house_rules = Ruleset(cards=3, spices=("reverse",), faces="numbers").for_a_run()
        assert [(best.rules, best.total_ms) for best in cy.bests] == [(house_rules, 6000)]
        assert judge((await store.game("house party")).record).rules == PRESETS["little_ones"]

    await keep(store, daily("new", "bo", 3000))
    ana, board = await progress(store, "ana"), await standings(store, DAY, "bo")
    assert (ana.games, ana.streak, ana.bests[0].total_ms) == (2, 1, 20_000)
    assert await store.write(claim_try, "ana", DAY, "SECOND", NOON) == "KT7MP2"
    assert [played.rules for played in ana.recent] == [PRINTED.for_a_run(), SPICY]
    assert [(place.rank, place.name) for place in board.top] == [(1, "Ana"), (2, "Bo")]
    assert await store.load_room("KT7MP2") == b"a room"

    await store.write_in_steps(erase_some, "ana")
    record = (await store.game("party")).record
    assert [side.players for side in record.sides] == [["?"], ["Bo"], ["Bot"]]
    assert judge(record) == record


@pytest.mark.parametrize("version", range(1, len(schema.STEPS) + 1))
async def test_every_sqlite_schema_opens(opened, tmp_path, version):
    with closing(sqlite3.connect(tmp_path / folder.DATABASE_NAME)) as db:
        db.executescript((FIXTURES / f"database-{version}.sql").read_text("utf-8"))
    await assert_holds_the_history(opened(data=tmp_path), version)
    with closing(sqlite3.connect(tmp_path / folder.DATABASE_NAME)) as db:
        assert schema.version_of(db) == len(schema.STEPS), "an older release must refuse it"


@pytest.mark.parametrize("version", range(1, len(schema.STEPS) + 1))
async def test_every_sqlite_schema_opens_from_a_shelf(version):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(f"PRAGMA page_size = {PAGE_BYTES};")
        db.executescript((FIXTURES / f"database-{version}.sql").read_text("utf-8"))
        shelf = Shelf(db.serialize())
        await assert_holds_the_history(await ShelvedStore.open(shelf, shelf.shelved), version)
        db.deserialize(shelf.shelved)
        assert schema.version_of(db) == len(schema.STEPS), "an older release must refuse it"


@pytest.mark.parametrize("version", range(1, SCHEMA + 1))
async def test_every_valkey_schema_opens(opened, valkey, version):
    for line in (FIXTURES / f"valkey-{version}.jsonl").read_text("utf-8").splitlines():
        command, *parts = json.loads(line)
        valkey.client.execute_command(command, *(bytes.fromhex(p[2:]) if p[:2] == "0x" else p for p in parts))
    await assert_holds_the_history(opened(valkey.url), version)
    assert int(valkey.client.get("tornaloco:schema")) == SCHEMA, "an older release must refuse it"


@pytest.mark.parametrize("position", [0, 5, -1])
def test_a_changed_byte_in_a_stored_value_is_noticed(position):
    packed = bytearray(pack_room(b"a room"))
    packed[position] ^= 2
    with pytest.raises(StorageError, match="damaged"):
        unpack_room(bytes(packed))


def test_a_value_of_a_later_version_is_refused():
    with pytest.raises(StorageError, match="newer release"):
        unpack_tally(bytes([VERSION + 1]) + pack_tally(Tally())[1:])
