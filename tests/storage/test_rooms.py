"""Rooms, on every store."""

import asyncio

import pytest

from tests.storage.evenings import NOON, party, progress, storing
from tornaloco.storage import StorageError


async def test_a_room_comes_back_as_it_was_last_saved(opened, url):
    store = opened(url)
    await store.create_room("KT7MP2", b"lobby", NOON)
    await store.save_room("KT7MP2", b"\x00round \xff", storing(party("g", "ana")), NOON)
    await store.close()

    store = opened(url)
    assert await store.load_room("KT7MP2") == b"\x00round \xff"
    assert (await store.game("g")).record == party("g", "ana").record


async def test_an_unknown_room_is_not_there(store):
    assert not await store.has_room("KT7MP2")
    assert await store.load_room("KT7MP2") is None
    assert not await store.has_room("KT7MP2")


async def test_only_one_of_many_gets_a_code(store):
    created = await asyncio.gather(*(store.create_room("KT7MP2", b"%d" % n, NOON) for n in range(10)))
    assert created.count(True) == 1
    assert await store.load_room("KT7MP2") == b"%d" % created.index(True)


async def test_a_released_room_stays_stored(store):
    await store.create_room("KT7MP2", b"lobby", NOON)
    await store.release_room("KT7MP2")
    assert await store.has_room("KT7MP2")
    assert await store.load_room("KT7MP2") == b"lobby"


async def test_a_repeated_save_counts_its_game_once(store):
    await store.create_room("KT7MP2", b"", NOON)
    for _ in range(2):
        await store.save_room("KT7MP2", b"over", storing(party("g", "ana"), party("g", "ana")), NOON)
    assert (await progress(store, "ana")).games == 1


async def test_rooms_that_finish_at_once_all_count_for_a_shared_player(store):
    async def play(code):
        await store.create_room(code, b"", NOON)
        await store.save_room(code, b"over", storing(party(code, "ana", "bo")), NOON)

    await asyncio.gather(*(play(f"ROOM{number}") for number in range(40)))
    assert [(await progress(store, player)).games for player in ("ana", "bo")] == [40, 40]


async def test_a_save_that_fails_leaves_nothing_and_spares_other_rooms(store):
    broken = party("broken", "ana")
    broken.record.sides.append(object())
    for code in "ABC":
        await store.create_room(code, b"before", NOON)

    saved = await asyncio.gather(
        store.save_room("A", b"after", [], NOON),
        store.save_room("B", b"after", storing(party("sound", "ana"), broken), NOON),
        store.save_room("C", b"after", [], NOON),
        return_exceptions=True,
    )

    assert [type(result) for result in saved] == [type(None), TypeError, type(None)]
    assert [await store.load_room(code) for code in "ABC"] == [b"after", b"before", b"after"]
    assert await store.game("sound") is None
    assert (await progress(store, "ana")).games == 0


async def test_pruning_drops_the_rooms_that_were_not_saved_lately(store):
    codes = [f"ROOM{number}" for number in range(60)]
    await asyncio.gather(*(store.create_room(code, b"", NOON) for code in codes))
    await store.save_room("ROOM7", b"", [], NOON + 10)
    await store.write_in_steps(lambda tables: tables.drop_rooms(NOON + 10, 25) > 0)
    assert [code for code in codes if await store.has_room(code)] == ["ROOM7"]


async def test_a_closed_store_says_so(store):
    await store.close()
    with pytest.raises(StorageError, match="closed"):
        await store.save_room("KT7MP2", b"", [], NOON)
