import asyncio

from tests.storage.evenings import (
    DAY,
    NOON,
    daily,
    keep,
    names,
    party,
    progress,
    standings,
)
from tornaloco.players.daily import claim_try
from tornaloco.players.erasing import erase_some
from tornaloco.storage.base.store import BATCH


async def test_erasing_leaves_a_stranger_and_spares_the_others(store):
    await keep(store, party("shared", "ana", "bo", "ana"), party("bots", "ana"), daily("d", "ana", 2000))
    await store.write(claim_try, "ana", DAY, "ROOM", NOON)
    rival = await progress(store, "bo")

    await store.write_in_steps(erase_some, "ana")

    assert await progress(store, "ana") == await progress(store, "stranger")
    rival.recent[0].rivals = ["?", "?", "Bot"]
    assert await progress(store, "bo") == rival
    assert await names(store, "shared") == ["?", "Bo", "?", "Bot"]
    assert (await store.game("bots"), await store.game("d")) == (None, None)
    assert (await standings(store, DAY, "ana")).players == 0
    assert await store.write(claim_try, "ana", DAY, "SECOND", NOON) != "SECOND"


async def test_a_game_goes_when_the_last_person_in_it_erases(store):
    game_ids = [f"g{number}" for number in range(2 * BATCH + 1)]
    await keep(store, *(party(game_id, "ana", "bo") for game_id in game_ids))
    await asyncio.gather(
        store.write_in_steps(erase_some, "ana"),
        store.write_in_steps(erase_some, "bo"),
        store.write_in_steps(erase_some, "stranger"),
    )
    assert not any([await store.game(game_id) for game_id in game_ids])
