"""What counts as a best, and beside whom a run is ranked."""

from msgspec.structs import replace

from tests.storage.evenings import DAY, daily, keep, party, progress, run, standings
from tornaloco.players.erasing import erase_some
from tornaloco.players.leaderboard import sort_by_pace

RELAXED = {"limit_ms": 120_000}


async def boards(store):
    return [[it.name for it in (await standings(store, DAY, "", relaxed=pace)).top] for pace in (False, True)]


async def test_each_pace_has_its_own_leaderboard(store):
    await keep(store, daily("a", "ana", 5000, wrong=3), daily("b", "bo", 2000, wrong=1, **RELAXED))
    assert await boards(store) == [["Ana"], ["Bo"]]
    await store.write_in_steps(erase_some, "bo")
    assert await boards(store) == [["Ana"], []]


async def test_each_pace_has_its_own_best(store):
    await keep(store, run("usual", "ana", 5000, wrong=3), run("relaxed", "ana", 2000, wrong=1, **RELAXED))
    bests = (await progress(store, "ana")).bests
    assert {(it.game, it.relaxed, it.total_ms) for it in bests} == {
        ("usual", False, 125_000),
        ("relaxed", True, 138_000),
    }


async def test_a_run_with_no_card_right_or_on_known_cards_is_no_best(store):
    await keep(store, run("missed", "ana", 1000, wrong=10), run("raced", "ana", 1000, mode="challenge"))
    shown = await progress(store, "ana")
    assert (shown.games, shown.bests) == (2, [])


async def test_what_an_older_release_mixed_up_is_sorted_by_its_records(store):
    await keep(store, daily("b", "bo", 2000, **RELAXED), party("p", "ana", "bo"))
    expected = await progress(store, "bo")

    def as_released(tables):
        tally, forget = tables.tally("bo"), {"relaxed": None, "side": 0, "median_ms": None}
        tally.bests = [replace(it, **forget) for it in tally.bests]
        tally.recent = [replace(it, **forget) for it in tally.recent]
        tables.put_tally("bo", tally)
        ranked = tables.ranked_run(f"{DAY}-relaxed", "bo")
        tables.drop_ranked_run(f"{DAY}-relaxed", "bo")
        tables.put_ranked_run(DAY, ranked)

    await store.write(as_released)
    assert await boards(store) == [["Bo"], []]
    await store.write(sort_by_pace, DAY)
    assert (await boards(store), await progress(store, "bo")) == ([[], ["Bo"]], expected)
    assert [played.rivals for played in expected.recent] == [["Ana", "Bot"], []]
