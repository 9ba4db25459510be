"""A backup into every store, and out of it again."""

import json
from pathlib import Path

import pytest

from tests.storage.evenings import DAY, DAY_S, NOON, daily, keep, names, party, progress, run, standings
from tornaloco.players.backups import back_up, restore
from tornaloco.players.daily import next_run
from tornaloco.players.erasing import erase_some
from tornaloco.players.merging import merge
from tornaloco.players.profiles import save_profile
from tornaloco.players.retention import prune_some
from tornaloco.players.spoilers import may_see_deck
from tornaloco.players.tallies import KEPT_GAMES
from tornaloco.protocol.requests import SaveProfile
from tornaloco.rooms.base.finished import FinishedGame, outcome
from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.rooms.simulation import simulate
from tornaloco.rules.ruleset import PRINTED
from tornaloco.storage.backups.format import BadBackup
from tornaloco.storage.backups.reading import read_backup
from tornaloco.storage.backups.writing import write_backup

FILE = (Path(__file__).parents[1] / "fixtures/backup-1.json").read_bytes()
ZOE_KEY, BO_KEY = (profile["key"] for profile in json.loads(FILE)["profiles"])
ZOE, BO = fingerprint(ZOE_KEY), fingerprint(BO_KEY)
RUN, PARTY = "a" * 32, "b" * 32


async def open_file(store, file=FILE, standalone=False):
    return [await store.write(restore, past, standalone, NOON + DAY_S) for past in read_backup(file)]


async def save_file(store, *keys):
    return write_backup([await store.read(back_up, key) for key in keys])


async def test_the_first_format_opens_whole_and_a_second_time_adds_nothing(store):
    (zoe, new_games), (bo, _) = await open_file(store)
    details = zoe.details
    assert (details.name, details.avatar, details.lessons, details.relaxed, details.bot_level) == (
        *("Zoé", 3, ["tutorial", "hand"]),
        *(True, "quick"),
    )
    shown = await progress(store, ZOE)
    assert (new_games, bo.games, shown.streak, shown.bests[0].total_ms) == (2, 1, 1, 20_000)
    assert {played.game: played.rivals for played in shown.recent} == {RUN: [], PARTY: ["Bo", "Bot"]}

    assert [new_games for _, new_games in await open_file(store)] == [0, 0]
    assert await progress(store, ZOE) == shown
    await store.write_in_steps(prune_some, NOON + 1)
    assert [new_games for _, new_games in await open_file(store)] == [0, 0]


@pytest.mark.parametrize("standalone", [False, True])
async def test_imported_times_enter_no_leaderboard_and_spend_only_the_same_decks_try(store, standalone):
    await open_file(store, standalone=standalone)
    assert [(await standings(store, DAY, ZOE, relaxed=pace)).players for pace in (False, True)] == [0, 0]
    assert (await store.write(next_run, ZOE, DAY, DAY, None)).ranked != standalone
    assert await store.read(may_see_deck, ZOE, DAY, DAY) == standalone


async def test_a_history_goes_there_and_back_and_only_new_games_are_added(store, opened, tmp_path):
    phone = opened(data=tmp_path / "phone")
    await phone.write(save_profile, ZOE, SaveProfile("Zoé"), NOON)
    for number in range(KEPT_GAMES + 5):
        await keep(phone, run(f"{number:032x}", ZOE, 2000 + number, wrong=number % 3), at=NOON + number)
    await open_file(store, await save_file(phone, ZOE_KEY))
    assert await progress(store, ZOE) == await progress(phone, ZOE)

    await keep(store, daily(RUN, ZOE, 3000), at=NOON + 99)
    [(_, new_games)] = await open_file(phone, await save_file(store, ZOE_KEY), standalone=True)
    assert (new_games, await progress(phone, ZOE)) == (1, await progress(store, ZOE))


async def test_an_imported_game_is_erased_and_joined_like_any_other(store):
    await open_file(store)
    await store.write_in_steps(erase_some, BO)
    assert await names(store, PARTY) == ["Zoé", "?", "Bot"]
    await open_file(store)
    assert await names(store, PARTY) == ["Zoé", "Bo", "Bot"]
    await store.write(merge, BO, ZOE, NOON)
    assert [(view.games, new_games) for view, new_games in await open_file(store)] == [(2, 0), (2, 0)]


async def test_a_backup_gives_no_hold_on_a_game_that_was_played_here(store):
    await keep(store, party(PARTY, "ana"))
    await open_file(store)
    assert [played.game for played in (await progress(store, BO)).recent] == [None]
    await store.write_in_steps(erase_some, BO)
    assert await names(store, PARTY) == ["Ana", "Bot"]


def as_floats(value):
    return json.loads(value, parse_int=float)


RESAVED = {
    "indented": json.dumps(json.loads(FILE), indent=4, sort_keys=True).replace("\n", "\r\n").encode(),
    "floats": json.dumps(as_floats(FILE)).encode(),
    **{encoding: FILE.decode().encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")},
}


@pytest.mark.parametrize("how", RESAVED)
def test_a_file_that_was_saved_again_reads_the_same(how):
    assert read_backup(RESAVED[how]) == read_backup(FILE)


def changed(old, new):
    assert old in FILE
    return FILE.replace(old, new, 1)


DAMAGED = {
    "empty": (b"", "not_a_backup"),
    "a picture": (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(range(256)), "not_a_backup"),
    "a game file": (b'{"format": 1, "seed": 7}', "not_a_backup"),
    "cut": (FILE[:-100], "truncated"),
    "newer": (changed(b'_backup":1', b'_backup":2'), "newer_format"),
    "a time": (changed(b'"total_ms":20000', b'"total_ms":10000'), "damaged"),
    "a key": (changed(b'"key":"00', b'"key":"ff'), "damaged"),
    "a winner": (changed(b'"winner":0', b'"winner":null'), "damaged"),
    "a side": (changed(b'"side":1,"', b'"side":9,"'), "damaged"),
    "a name": (changed(b'"name":"Bo"', b'"name":"%s"' % (b"o" * 41)), "damaged"),
    "a comma": (changed(b",", b",,"), "damaged"),
    "deep": (b'{"tornaloco_backup":1,"x":' + b"[" * 100_000, "damaged"),
}


@pytest.mark.parametrize("how", DAMAGED)
def test_a_damaged_file_is_refused_with_its_cause(how):
    file, fault = DAMAGED[how]
    with pytest.raises(BadBackup) as refusal:
        read_backup(file)
    assert refusal.value.fault == fault


async def test_teammates_keep_their_own_places_in_a_replay_that_only_one_of_them_lists(
    store, opened, tmp_path
):
    phone, record = opened(data=tmp_path / "phone"), simulate(1, [2, 1], PRINTED)
    record.sides[0].players[:] = ["Zoé", "Bo"]
    await keep(
        phone, FinishedGame(PARTY, "party", record, [outcome(record, ZOE, 0, 0), outcome(record, BO, 0, 1)])
    )
    await phone.write(save_profile, BO, SaveProfile("Bo"), NOON)
    await keep(phone, *(run(f"{number:032x}", BO, 2000) for number in range(KEPT_GAMES)), at=NOON + 1)
    await open_file(store, await save_file(phone, BO_KEY, ZOE_KEY))
    await store.write_in_steps(erase_some, BO)
    assert (await store.game(PARTY)).record.sides[0].players == ["Zoé", "?"]
