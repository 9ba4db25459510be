"""What only a shared store has: leases, a server that goes away, and an address with a password."""

import asyncio
import sys
import traceback

import pytest

from harness.valkey_server import ValkeyServer
from tests.storage.evenings import NOON, daily, keep, party, progress, storing
from tornaloco.players.base.keys import replace_card
from tornaloco.players.erasing import erase_some
from tornaloco.players.merging import merge
from tornaloco.players.retention import prune_some
from tornaloco.storage import LeaseLost, StorageError
from tornaloco.storage.valkey import leases
from tornaloco.storage.valkey.leases import LeasedElsewhere
from tornaloco.storage.valkey.store import SCHEMA


@pytest.fixture
async def owner(opened, valkey):
    store = opened(valkey.url)
    valkey.client.set(f"tornaloco:node:{store.node}", "its mailbox")
    await store.create_room("KT7MP2", b"round 1", NOON)
    return store


@pytest.fixture
def rival(opened, valkey):
    return opened(valkey.url)


def go_quiet(valkey, store):
    valkey.client.delete(f"tornaloco:node:{store.node}")


async def test_a_live_nodes_room_can_be_neither_taken_nor_written(owner, rival):
    with pytest.raises(LeasedElsewhere) as refusal:
        await rival.load_room("KT7MP2")
    assert refusal.value.mailbox == "its mailbox"
    with pytest.raises(LeaseLost):
        await rival.save_room("KT7MP2", b"forged", [], NOON)
    await rival.release_room("KT7MP2")
    await owner.save_room("KT7MP2", b"round 2", [], NOON)


@pytest.mark.parametrize("leave", [lambda owner: owner.release_room("KT7MP2"), lambda owner: owner.close()])
async def test_a_room_is_free_once_its_node_releases_it_or_stops(owner, rival, leave):
    await leave(owner)
    assert await rival.load_room("KT7MP2") == b"round 1"


async def test_a_stalled_owner_cannot_write_after_a_takeover(valkey, owner, rival):
    go_quiet(valkey, owner)
    assert await rival.load_room("KT7MP2") == b"round 1"
    with pytest.raises(LeaseLost):
        await owner.save_room("KT7MP2", b"stale", storing(party("stale", "ana")), NOON)
    await owner.release_room("KT7MP2")
    await rival.save_room("KT7MP2", b"round 2", [], NOON)
    assert await rival.game("stale") is None


async def test_nor_can_one_that_stalled_between_checking_its_lease_and_writing(
    valkey, owner, rival, monkeypatch
):
    loop, lease_on = asyncio.get_running_loop(), leases.lease_on

    def check_then_stall(keys, code):
        monkeypatch.undo()
        lease = lease_on(keys, code)
        go_quiet(valkey, owner)
        asyncio.run_coroutine_threadsafe(rival.load_room(code), loop).result(60)
        return lease

    monkeypatch.setattr(leases, "lease_on", check_then_stall)
    with pytest.raises(LeaseLost):
        await owner.save_room("KT7MP2", b"stale", [], NOON)
    assert await rival.load_room("KT7MP2") == b"round 1"


async def test_a_node_that_was_quiet_keeps_the_rooms_that_nobody_took(valkey, owner, rival):
    await owner.create_room("WANTED", b"", NOON)
    go_quiet(valkey, owner)
    await rival.load_room("WANTED")
    await owner.save_room("KT7MP2", b"round 2", [], NOON)


async def test_what_was_saved_outlives_valkey_and_saving_resumes(opened, tmp_path):
    with ValkeyServer(tmp_path) as server:
        store = opened(server.url)
        await store.create_room("KT7MP2", b"", NOON)
        await store.save_room("KT7MP2", b"over", storing(party("g", "ana")), NOON)
        server.kill()
        with pytest.raises(StorageError) as refusal:
            await store.save_room("KT7MP2", b"lost", [], NOON)
        assert refusal.value.trouble == "away"
        server.start()
        await store.save_room("KT7MP2", b"rematch", storing(party("h", "ana")), NOON)
        assert (await progress(store, "ana")).games == 2


async def test_a_full_valkey_is_never_a_false_save(valkey, owner):
    valkey.client.config_set("maxmemory", 1)
    try:
        with pytest.raises(StorageError, match="full") as refusal:
            await owner.save_room("KT7MP2", b"over", storing(party("g", "ana")), NOON)
    finally:
        valkey.client.config_set("maxmemory", 0)
    assert refusal.value.trouble == "full"
    assert (await owner.load_room("KT7MP2"), await owner.game("g")) == (b"round 1", None)


async def test_erasing_and_pruning_leave_no_keys_behind(valkey, rival):
    await keep(rival, party("g", "ana", "bo"), daily("a", "ana", 2000), daily("b", "bo", 2000))
    await rival.write(merge, "bo", "cy", NOON)
    await rival.write(replace_card, "cy", "card", NOON)
    await rival.write(lambda tables: tables.index_room("KEEPER", ["bo"]))
    await rival.write_in_steps(erase_some, "ana")
    await rival.write(lambda tables: tables.drop_rooms(NOON + 1, 25))
    await rival.write_in_steps(prune_some, NOON + 1)
    assert valkey.client.keys() == [b"tornaloco:schema"]


async def test_settings_that_can_lose_results_are_named(valkey, rival):
    assert await rival.risks() == []
    valkey.client.config_set("appendfsync", "everysec")
    try:
        (risk,) = await rival.risks()
    finally:
        valkey.client.config_set("appendfsync", "always")
    assert "has `appendfsync everysec`" in risk


async def test_a_newer_releases_data_is_left_alone(opened, valkey):
    valkey.client.set("tornaloco:schema", SCHEMA + 1)
    with pytest.raises(StorageError, match="newer release"):
        opened(valkey.url)
    assert valkey.client.get("tornaloco:schema") == b"%d" % (SCHEMA + 1)


async def test_a_password_and_the_redis_scheme_work_and_no_error_shows_the_password(opened, tmp_path):
    with ValkeyServer(tmp_path, password="hot/sauce") as server:
        host = f"127.0.0.1:{server.port}"
        assert await opened(f"redis://:hot%2Fsauce@{host}/3").create_room("KT7MP2", b"", NOON)
        for url, message in [
            (f"valkey://:mild-sauce@{host}", "refused the user name or password"),
            (f"valkey://{host}", "refused the user name or password"),
            (f"valkey://:hot/sauce@{host}", "must look like"),
            (f"valkey://hot:1?sauce@{host}", "must look like"),
            (f"http://:sauce@{host}", "must look like"),
            (f"valkey://:hot%2Fsauce@{host}/99", "out of range"),
            (f"valkey://:hot%2Fsauce@{host}?colour=red", "option"),
            (f"valkey://:hot%2Fsauce@{host}?ssl_colour=red", "option"),
        ]:
            with pytest.raises(StorageError, match=message) as refusal:
                opened(url)
            assert "sauce" not in "".join(traceback.format_exception(refusal.value))
        server.kill()
        with pytest.raises(StorageError, match=f"Cannot use Valkey at {host}") as refusal:
            opened(f"valkey://:sauce@{host}")
        assert "sauce" not in str(refusal.value)


async def test_a_missing_extra_is_one_line(opened, valkey, monkeypatch):
    monkeypatch.setitem(sys.modules, "valkey", None)
    with pytest.raises(StorageError, match=r"^--store needs the cluster extra.*$"):
        opened(valkey.url)
