"""Stored games and a player's progress, on both stores."""

import pytest
from msgspec.structs import replace

from tests.storage.evenings import DAY, DAY_S, NOON, daily, keep, party, run
from tornaloco.rooms.base.finished import FinishedGame
from tornaloco.rooms.simulation import simulate
from tornaloco.rules.ruleset import PRINTED, SPICY
from tornaloco.storage.packing import StoredGame, pack_game, pack_tally, unpack_game
from tornaloco.storage.progress import KindProgress, Week
from tornaloco.storage.tally import KEPT_GAMES, KEPT_WEEKS, Tally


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


async def test_a_stranger_has_no_progress(store):
    progress = await store.progress("ana", DAY)
    assert (progress.games, progress.accuracy, progress.weeks, progress.streak) == (0, None, [], 0)


async def test_games_and_wins_are_counted_for_each_player(store):
    games = [party(f"g{seed}", "ana", "bo", "cy", seed=seed) for seed in range(4)]
    await keep(store, *games, run("r", "cy", 2000))
    wins = [sum(game.outcomes[side].won for game in games) for side in range(3)]
    assert any(wins)
    progress = [await store.progress(player, DAY) for player in ("ana", "bo", "cy")]
    assert [(p.games, p.runs, p.wins) for p in progress] == [
        (4, 0, wins[0]),
        (4, 0, wins[1]),
        (5, 1, wins[2]),
    ]


async def test_seats_that_share_a_key_count_the_game_once(store):
    await keep(store, party("g", "ana", "ana"))
    assert (await store.progress("ana", DAY)).games == 1


async def test_accuracy_and_medians_by_kind_and_by_week(store):
    await keep(store, run("a", "ana", 4000, mode="drill", drill="four", wrong=4), at=NOON - 7 * DAY_S)
    await keep(store, run("b", "ana", 3000, mode="drill", drill="four"), at=NOON - 2 * DAY_S)
    await keep(store, run("c", "ana", 2000, mode="drill", drill="pedro"))

    progress = await store.progress("ana", DAY)

    assert (progress.cards, progress.accuracy) == (30, 26 / 30)
    assert progress.weeks == [Week("2026-02-23", 6, 4000), Week("2026-03-02", 20, 2500)]
    assert progress.kinds == [KindProgress("four", 20, 0.8, 3000), KindProgress("pedro", 10, 1.0, 2000)]


async def test_each_solo_mode_and_drill_has_its_own_best(store):
    await keep(
        store,
        run("slow", "ana", 3000),
        run("fast", "ana", 2000),
        run("fast but wrong", "ana", 1000, wrong=1),
        run("drill", "ana", 4000, mode="drill", drill="pedro"),
        daily("ranked", "ana", 5000),
        daily("from memory", "ana", 500, ranked=False),
        party("party", "ana"),
    )
    bests = (await store.progress("ana", DAY)).bests
    assert {best.game: best.total_ms for best in bests} == {"fast": 20_000, "drill": 40_000, "ranked": 50_000}


async def test_recent_games_are_the_latest_first(store):
    for number in range(KEPT_GAMES + 2):
        await keep(store, party(str(number), "ana"), at=NOON + number)
    recent = (await store.progress("ana", DAY)).recent
    assert [int(played.game) for played in recent] == list(range(KEPT_GAMES + 1, 1, -1))


def test_a_tally_stops_growing():
    game, tally, sizes = party("g", "ana"), Tally(), []
    for week in range(8 * KEPT_WEEKS):
        tally.absorb(Tally.of_game(replace(game, id=f"{week:03}"), game.outcomes[0], NOON + week * 7 * DAY_S))
        sizes.append(len(pack_tally(tally)))
    assert len(tally.weeks) == KEPT_WEEKS
    assert sizes[-1] < 1.2 * sizes[2 * KEPT_WEEKS]
