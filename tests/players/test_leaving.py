"""Erasing, moving and retention, on both stores."""

import asyncio

from tests.storage.evenings import DAY, DAY_S, NOON, daily, keep, offer, party, progress, run, standings
from tornaloco.players.daily import claim_try
from tornaloco.players.erasing import erase_some
from tornaloco.players.retention import prune_some
from tornaloco.players.transfer import TRANSFER_CODE_LIFE_S, take_history
from tornaloco.storage.base.store import BATCH


async def names(store, game_id):
    return [side.players[0] for side in (await store.game(game_id)).record.sides]


async def move(store, giver, taker):
    assert await store.write(take_history, await offer(store, giver), taker, NOON)


async def test_erasing_leaves_a_stranger_and_spares_the_others(store):
    await keep(store, party("shared", "ana", "bo", "ana"), party("bots", "ana"), daily("d", "ana", 2000))
    await store.write(claim_try, "ana", DAY, "ROOM", NOON)
    code, rival = await offer(store, "ana"), await progress(store, "bo")

    await store.write_in_steps(erase_some, "ana")

    assert await progress(store, "ana") == await progress(store, "stranger")
    assert await progress(store, "bo") == rival
    assert await names(store, "shared") == ["?", "Bo", "?", "Bot"]
    assert (await store.game("bots"), await store.game("d")) == (None, None)
    assert (await standings(store, DAY, "ana")).players == 0
    assert not await store.write(take_history, code, "cy", NOON)


async def test_a_game_goes_when_the_last_person_in_it_erases(store):
    game_ids = [f"g{number}" for number in range(2 * BATCH + 1)]
    await keep(store, *(party(game_id, "ana", "bo") for game_id in game_ids))
    await asyncio.gather(
        store.write_in_steps(erase_some, "ana"),
        store.write_in_steps(erase_some, "bo"),
        store.write_in_steps(erase_some, "stranger"),
    )
    assert not any([await store.game(game_id) for game_id in game_ids])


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


async def test_retention_takes_old_games_but_not_an_active_players_totals(store):
    old = [party(f"old{number}", "ana", "bo") for number in range(BATCH + 1)]
    await keep(store, *old, daily("best", "ana", 2000))
    await keep(store, party("new", "ana"), at=NOON + DAY_S)

    await store.write_in_steps(prune_some, NOON + 1)

    assert [game.id for game in old if await store.game(game.id)] == []
    ana = await progress(store, "ana")
    assert (ana.games, [played.game for played in ana.recent]) == (len(old) + 2, ["new"])
    assert [(best.game, best.total_ms) for best in ana.bests] == [(None, 20_000)]
    assert (await standings(store, DAY, "ana")).players == 0
    assert (await progress(store, "bo")).games == 0
