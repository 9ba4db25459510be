from tests.storage.evenings import DAY, DAY_S, NOON, daily, keep, party, progress, standings
from tornaloco.players.retention import prune_some
from tornaloco.storage.base.store import BATCH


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
