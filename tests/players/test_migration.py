"""`tornaloco migrate`, from a real folder to a real server."""

import asyncio
import shutil
from contextlib import aclosing
from secrets import token_bytes

import pytest
from click.testing import CliRunner

from tests.storage.evenings import DAY, DAY_S, NOON, daily, keep, party, progress, run, standings
from tornaloco.cli.migrate import migrate
from tornaloco.players.base.keys import add_keys, card_holder, replace_card
from tornaloco.players.daily import keep_secret
from tornaloco.players.erasing import erase_some
from tornaloco.players.migration import copy_history
from tornaloco.players.parts import imported_parts, keep_imported, part_of
from tornaloco.players.profiles import known_profiles, save_profile
from tornaloco.players.retention import prune_some
from tornaloco.protocol.requests import SaveProfile
from tornaloco.storage.base.store import BATCH

CROWD = [f"p{number}" for number in range(BATCH + 5)]


@pytest.fixture
async def source(opened):
    store = opened()
    await store.write(keep_secret, token_bytes())
    await keep(store, run("pruned", "ana", 1000), at=NOON - DAY_S)
    await keep(store, party("party", "ana", "bo"), *(daily(p, p, 2000 + n) for n, p in enumerate(CROWD)))
    await store.write_in_steps(prune_some, NOON)
    await store.write(save_profile, "ana", SaveProfile("Ana", 3), NOON)
    await store.write(add_keys, "ana", ["tablet"])
    await store.write(replace_card, "ana", "card", NOON)
    await store.write(keep_imported, "ana", [part_of(old := run("old", "ana", 900), old.outcomes[0], NOON)])
    await store.create_room("KT7MP2", b"lobby", NOON)
    return store


async def everything(store):
    return [
        await store.write(keep_secret, token_bytes()),
        await store.load_room("KT7MP2"),
        await standings(store, DAY, CROWD[-1]),
        await store.read(known_profiles, ["tablet"]),
        await store.read(card_holder, "card"),
        await store.read(imported_parts, "ana"),
        *[await store.game(game_id) for game_id in ["pruned", "party", "later", *CROWD]],
        *[await progress(store, player) for player in ["ana", "bo", "cy", *CROWD]],
    ]


async def run_command(data, url):
    result = await asyncio.to_thread(CliRunner().invoke, migrate, ["--data", str(data), "--store", url])
    return result.exit_code, result.output.strip()


async def copy(source, target):
    return [batch async for batch in copy_history(source, target)]


async def test_everything_arrives_and_a_second_run_adds_nothing(source, opened, valkey):
    expected, data = await everything(source), source.path.parent
    await source.close()
    assert await run_command(data, valkey.url) == (0, "Copied 31 games, 32 players, 2 rooms.")
    assert await run_command(data, valkey.url) == (0, "Copied 0 games, 0 players, 0 rooms.")
    assert await everything(opened(valkey.url)) == expected == await everything(opened())


@pytest.mark.parametrize(
    "batches", [3, *(pytest.param(count, marks=pytest.mark.exhaustive) for count in (1, 2, 4, 5))]
)
async def test_an_interrupted_copy_goes_on_where_it_stopped(source, opened, valkey, batches):
    target = opened(valkey.url)
    async with aclosing(copy_history(source, target)) as copying:
        for _ in range(batches):
            await anext(copying)
    await copy(source, target)
    assert await everything(target) == await everything(source)


async def test_a_later_run_adds_what_was_played_since_a_trial(source, opened, valkey):
    target = opened(valkey.url)
    await copy(source, target)
    await keep(source, party("later", "ana", "cy", "bo"), at=NOON + 60)
    await source.save_room("KT7MP2", b"over", [], NOON + 60)
    await copy(source, target)
    assert await everything(target) == await everything(source)


async def test_two_copies_of_one_folder_each_add_their_own_games(source, opened, valkey, tmp_path):
    await source.close()
    shutil.copytree(source.path.parent, tmp_path / "copy")
    first, second, target = opened(), opened(data=tmp_path / "copy"), opened(valkey.url)
    await keep(first, party("first", "ana", "bo"), party("first again", "ana", "bo"))
    await keep(second, party("second", "ana", "cy"))
    await copy(first, target)
    await copy(second, target)
    assert await target.game("second") == await second.game("second")
    assert [(await progress(target, player)).games for player in ("ana", "bo", "cy")] == [5, 3, 1]


async def test_the_target_keeps_its_own_history_and_its_erasures(source, opened, valkey):
    target = opened(valkey.url)
    secret = await target.write(keep_secret, token_bytes())
    await keep(target, party("own", "ana"))
    await copy(source, target)
    await target.write_in_steps(erase_some, "p0")
    await copy(source, target)
    assert (await progress(target, "ana")).games == 3
    assert (await progress(target, "p0")).games == 0
    assert (await target.game("p0"), await target.write(keep_secret, token_bytes())) == (None, secret)


async def test_a_folder_that_is_empty_or_in_use_is_one_line(source, valkey, tmp_path):
    for data, message in [(tmp_path / "typo", "There is no tornaloco.db"), (source.path.parent, "is using")]:
        exit_code, output = await run_command(data, valkey.url)
        assert (exit_code, message in output, "\n" in output) == (1, True, False)
    assert not (tmp_path / "typo").exists()
