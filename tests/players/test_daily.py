"""The daily deck's secret, ranked try, streak and leaderboard, on every store."""

import asyncio
from random import Random
from secrets import token_bytes

import pytest

from tests.storage.evenings import DAY, NOON, daily, keep, progress, run, standings
from tornaloco.players.daily import claim_try, keep_secret
from tornaloco.players.erasing import erase_some
from tornaloco.players.leaderboard import Leaderboard, Standing
from tornaloco.players.spoilers import may_see_deck


async def test_the_secret_is_made_once_and_kept(opened, url):
    store = opened(url)
    secrets = set(await asyncio.gather(*(store.write(keep_secret, token_bytes()) for _ in range(8))))
    await store.close()
    assert secrets == {await opened(url).write(keep_secret, token_bytes())}


async def test_another_server_has_another_secret(store, opened, tmp_path):
    assert await store.write(keep_secret, token_bytes()) != await opened(data=tmp_path / "other").write(
        keep_secret, token_bytes()
    )


async def test_one_of_many_claims_wins_the_ranked_try(store):
    holders = await asyncio.gather(*(store.write(claim_try, "ana", DAY, f"ROOM{n}", NOON) for n in range(8)))
    assert set(holders) == {await store.read(lambda tables: tables.tally("ana").tries[DAY])}
    assert await store.write(claim_try, "bo", DAY, "BO", NOON) == "BO"
    assert await store.write(claim_try, "ana", "2026-03-05", "NEXT", NOON) == "NEXT"
    assert await store.write(claim_try, "ana", DAY, "BACK", NOON) == holders[0]


async def test_only_finishing_the_daily_deck_itself_counts_as_playing_it(store):
    await store.write(claim_try, "ana", DAY, "ROOM", NOON)
    await keep(store, run("ghost", "ana", 2000, mode="challenge", day=DAY))
    assert not await store.read(may_see_deck, "ana", DAY, DAY)
    await keep(store, daily("g", "ana", 2000))
    assert await store.read(may_see_deck, "ana", DAY, DAY)
    assert not await store.read(may_see_deck, "ana", "2026-03-05", DAY)


@pytest.mark.parametrize(("today", "streak"), [("2026-03-01", 2), ("2026-03-02", 2), ("2026-03-03", 0)])
async def test_a_streak_lasts_until_a_whole_day_is_missed(store, today, streak):
    days = ["2026-02-20", "2026-02-21", "2026-02-22", "2026-02-28", "2026-03-01"]
    await keep(store, *(daily(day, "ana", 2000, day) for day in days))
    shown = await progress(store, "ana", today)
    assert (shown.streak, shown.longest_streak) == (streak, 3)
    assert await store.read(may_see_deck, "ana", today, today) == (today in days)


async def test_the_leaderboard_has_the_days_ranked_runs_and_the_askers_place(store):
    await keep(store, daily("a", "ana", 3000), daily("b", "bo", 2000), daily("c", "cy", 2000))
    await keep(
        store,
        daily("practice", "di", 500, ranked=False),
        daily("yesterday", "di", 500, "2026-03-03"),
        daily("rematch", "ana", 500),
        at=NOON + 1,
    )
    top = [Standing(1, "Bo", 20_000, "b", False), Standing(1, "Cy", 20_000, "c", False)]
    assert await standings(store, DAY, "ana", 2) == Leaderboard(3, top, Standing(3, "Ana", 30_000, "a", True))
    assert (
        await standings(store, DAY, "di", 2)
        == await standings(store, DAY, "stranger", 2)
        == Leaderboard(3, top, None)
    )
    assert await standings(store, "2026-03-05", "ana") == Leaderboard(0, [], None)


async def test_every_rank_on_a_crowded_day_is_right(store):
    rng = Random(1)
    times = {f"p{number}": rng.randrange(1975, 2051, 5) for number in range(80)}
    await keep(store, *(daily(player, player, ms) for player, ms in times.items()))
    for player in list(times)[:10]:
        await store.write_in_steps(erase_some, player)
        del times[player]
    for player, ms in times.items():
        board = await standings(store, DAY, player, 1)
        assert (board.players, board.mine.rank) == (70, 1 + sum(other < ms for other in times.values()))
