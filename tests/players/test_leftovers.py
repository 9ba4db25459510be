from tests.storage.evenings import DAY, NOON, keep, party, progress
from tornaloco.players.base.keys import add_keys, player_of, replace_card
from tornaloco.players.daily import claim_try
from tornaloco.players.leftovers import clear_some
from tornaloco.players.profiles import save_profile
from tornaloco.protocol.requests import SaveProfile
from tornaloco.storage.base.store import BATCH


async def test_a_visitor_who_never_played_goes_unless_they_have_a_card_or_came_lately(store):
    await keep(store, party("g", "ana"))
    before = await progress(store, "ana")
    for number in range(2 * BATCH + 5):
        await store.write(save_profile, str(number), SaveProfile("Guest"), NOON - max(number - BATCH - 5, 0))
    await store.write(add_keys, "on two devices", ["tablet"])
    await store.write(save_profile, "tablet", SaveProfile(), NOON)
    await store.write(claim_try, "gave up", DAY, "ROOM", NOON)
    await store.write(replace_card, "careful", "card", NOON)
    await store.write(save_profile, "new", SaveProfile("New"), NOON + 1)

    reached = 0
    while reached is not None:
        reached = await store.write(clear_some, reached, NOON)

    kept = {player for player, _ in await store.read(lambda tables: tables.players_seen(0))}
    assert kept == {"ana", "careful", "new", "on two devices"}
    assert (await progress(store, "ana"), await store.read(player_of, "tablet")) == (before, "on two devices")
