"""Stored games, on every store."""

import pytest

from tests.storage.evenings import DAY, NOON, daily, keep, party
from tornaloco.rooms.base.finished import FinishedGame
from tornaloco.rooms.simulation import simulate
from tornaloco.rules.ruleset import PRINTED, SPICY
from tornaloco.storage.base.packing import StoredGame, pack_game, unpack_game


async def test_a_game_is_found_by_its_id(store):
    game = daily("g", "ana", 2000)
    await keep(store, game)
    assert await store.game("g") == StoredGame("g", NOON, "daily", game.record, None, DAY, True)


@pytest.mark.parametrize("game_id", ["h", "", "G", "g\0", "\udcff", "*", "' OR 1 --"])
async def test_no_other_id_finds_it(store, game_id):
    await keep(store, party("g", "ana"))
    assert await store.game(game_id) is None


async def test_a_game_with_no_history_key_in_it_still_has_its_replay(store):
    await keep(store, FinishedGame("g", "party", party("g", "ana").record, []))
    assert (await store.game("g")).mode == "party"


def test_packing_loses_nothing():
    for seed in range(20):
        game = StoredGame(
            "g", NOON, "party", simulate(seed, [1, 2, 4], rules=SPICY if seed % 2 == 0 else PRINTED)
        )
        assert unpack_game(pack_game(game)) == game
