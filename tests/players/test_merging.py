"""Two profiles that are one person, on every store."""

from tests.storage.evenings import DAY, NOON, daily, keep, names, party, progress, run, standings
from tornaloco.players.base.keys import add_keys, card_holder, player_of, replace_card
from tornaloco.players.daily import claim_try
from tornaloco.players.erasing import erase_some
from tornaloco.players.merging import merge


async def test_a_joined_history_is_as_if_played_by_one(store):
    for phone, tablet in (("phone", "tablet"), ("both", "both")):
        await keep(store, party(f"{phone} 1", phone), daily(f"{phone} 2", phone, 2000, "2026-03-03"))
        await keep(store, run(f"{phone} 3", tablet, 3000), daily(f"{phone} 4", tablet, 2500), at=NOON + 1)

    await store.write(merge, "phone", "tablet", NOON)

    joined, expected = await progress(store, "tablet"), await progress(store, "both")
    assert repr(joined).replace("phone", "both") == repr(expected)
    assert (joined.games, joined.streak) == (4, 2)
    assert (await standings(store, "2026-03-03", "tablet")).mine.game == "phone 2"


async def test_every_key_of_either_and_a_card_open_the_whole(store):
    await keep(store, party("g", "phone", "bo"))
    await store.write(add_keys, "phone", ["old laptop"])
    await store.write(replace_card, "phone", "card", NOON)
    await store.write(replace_card, "tablet", "other card", NOON)
    for _ in range(2):
        await store.write(merge, "old laptop", "tablet", NOON)
    assert {await store.read(player_of, key) for key in ("phone", "old laptop", "tablet")} == {"tablet"}
    assert [await store.read(card_holder, card) for card in ("card", "other card")] == ["tablet"] * 2
    await store.write(replace_card, "tablet", "new card", NOON)
    assert [await store.read(card_holder, card) for card in ("card", "other card")] == [None] * 2

    await keep(store, run("later", "phone", 2000))
    assert (await progress(store, "tablet")).games == 2
    await store.write_in_steps(erase_some, "tablet")
    assert await names(store, "g") == ["?", "Bo", "Bot"]


async def test_a_game_in_which_both_sat_counts_once(store):
    await keep(store, party("both", "tablet", "phone"), party("alone", "only", "nobody"))
    await store.write(merge, "phone", "tablet", NOON)
    joined, expected = await progress(store, "tablet"), await progress(store, "only")
    assert [played.game for played in joined.recent] == ["both"]
    for figure in ("games", "wins", "cards", "accuracy", "weeks", "kinds"):
        assert getattr(joined, figure) == getattr(expected, figure)
    await store.write_in_steps(erase_some, "tablet")
    assert await store.game("both") is None


async def test_joining_earns_no_second_ranked_try_on_either_board(store):
    await store.write(claim_try, "phone", DAY, "FIRST", NOON)
    await keep(store, daily("first", "phone", 3000))
    await keep(store, daily("second", "tablet", 1000, limit_ms=120_000), at=NOON + 60)
    await store.write(merge, "phone", "tablet", NOON + 90)
    usual, relaxed = [await standings(store, DAY, "tablet", relaxed=pace) for pace in (False, True)]
    assert (usual.players, usual.mine.game, relaxed.players) == (1, "first", 0)
    assert await store.write(claim_try, "tablet", DAY, "THIRD", NOON + 120) == "FIRST"
    joined = await progress(store, "tablet")
    assert [(played.game, played.ranked) for played in joined.recent] == [("second", False), ("first", True)]
    assert [best.game for best in joined.bests] == ["first"]


async def test_a_try_that_ends_after_joining_a_player_who_had_theirs_is_practice(store):
    await keep(store, daily("first", "tablet", 3000))
    await store.write(claim_try, "phone", DAY, "UNDER WAY", NOON)
    await store.write(merge, "phone", "tablet", NOON)
    await keep(store, daily("second", "phone", 1000), at=NOON + 60)
    joined = await progress(store, "tablet")
    assert ([played.ranked for played in joined.recent], joined.bests[0].game) == ([False, True], "first")
