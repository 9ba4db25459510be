import asyncio

from tests.storage.evenings import (
    DAY,
    NOON,
    daily,
    keep,
    names,
    offer,
    party,
    progress,
    run,
    standings,
)
from tornaloco.players.daily import claim_try
from tornaloco.players.erasing import erase_some
from tornaloco.players.transfer import TRANSFER_CODE_LIFE_S, take_history


async def move(store, giver, taker):
    assert await store.write(take_history, await offer(store, giver), taker, NOON)


async def test_a_moved_history_is_as_if_played_on_the_new_device(store):
    for phone, tablet in (("phone", "tablet"), ("both", "both")):
        await keep(store, party(f"{phone} 1", phone), daily(f"{phone} 2", phone, 2000, "2026-03-03"))
        await keep(store, run(f"{phone} 3", tablet, 3000), daily(f"{phone} 4", tablet, 2500), at=NOON + 1)

    await move(store, "phone", "tablet")

    moved, expected = await progress(store, "tablet"), await progress(store, "both")
    assert repr(moved).replace("phone", "both") == repr(expected)
    assert (moved.games, moved.streak) == (4, 2)
    assert await progress(store, "phone") == await progress(store, "stranger")
    assert (await standings(store, "2026-03-03", "tablet")).mine.game == "phone 2"


async def test_only_the_new_device_can_erase_moved_games(store):
    await keep(store, party("g", "phone", "bo"))
    await move(store, "phone", "tablet")
    await store.write_in_steps(erase_some, "phone")
    assert await names(store, "g") == ["Phone", "Bo", "Bot"]
    await store.write_in_steps(erase_some, "tablet")
    assert await names(store, "g") == ["?", "Bo", "Bot"]


async def test_moving_earns_no_second_ranked_try(store):
    await store.write(claim_try, "phone", DAY, "FIRST", NOON)
    await keep(store, daily("first", "phone", 3000))
    await keep(store, daily("second", "tablet", 1000), at=NOON + 60)
    await move(store, "phone", "tablet")
    board = await standings(store, DAY, "tablet")
    assert (board.players, board.mine.game) == (1, "first")
    assert await store.write(claim_try, "tablet", DAY, "THIRD", NOON + 120) == "FIRST"


async def test_a_move_code_works_once(store):
    await keep(store, party("g", "phone"))
    code, takers = await offer(store, "phone"), ["a", "b", "c", "d"]
    accepted = await asyncio.gather(*(store.write(take_history, code, taker, NOON) for taker in takers))
    assert accepted.count(True) == 1
    assert [(await progress(store, taker)).games == 1 for taker in takers] == accepted


async def test_a_move_code_that_is_old_replaced_or_wrong_moves_nothing(store):
    await keep(store, party("g", "phone"))
    replaced, code = await offer(store, "phone"), await offer(store, "phone")
    assert not await store.write(take_history, replaced, "tablet", NOON)
    assert not await store.write(take_history, "\udcff", "tablet", NOON)
    assert not await store.write(take_history, code, "tablet", NOON + TRANSFER_CODE_LIFE_S)
    assert await store.write(take_history, code, "phone", NOON)
    assert (await progress(store, "phone")).games == 1
