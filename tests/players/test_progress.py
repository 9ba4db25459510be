"""A player's progress, on every store."""

from msgspec.structs import replace

from tests.storage.evenings import DAY_S, NOON, daily, keep, party, progress, run
from tests.stores import INLINE
from tornaloco.players.bests import KEPT_HOUSE_BESTS
from tornaloco.players.games import add_game
from tornaloco.players.tallies import KEPT_GAMES, KEPT_WEEKS
from tornaloco.protocol.answers import KindView, WeekView
from tornaloco.rules.ruleset import PRINTED, SPICY, Ruleset
from tornaloco.storage.base.packing import pack_tally


async def test_a_stranger_has_no_progress(store):
    shown = await progress(store, "ana")
    assert (shown.games, shown.accuracy, shown.weeks, shown.streak) == (0, None, [], 0)


async def test_games_and_wins_are_counted_for_each_player(store):
    games = [party(f"g{seed}", "ana", "bo", "cy", seed=seed) for seed in range(4)]
    await keep(store, *games, run("r", "cy", 2000))
    wins = [sum(game.outcomes[side].won for game in games) for side in range(3)]
    assert any(wins)
    shown = [await progress(store, player) for player in ("ana", "bo", "cy")]
    assert [(p.games, p.runs, p.wins) for p in shown] == [
        (4, 0, wins[0]),
        (4, 0, wins[1]),
        (5, 1, wins[2]),
    ]


async def test_seats_that_share_a_key_count_the_game_once(store):
    await keep(store, party("g", "ana", "ana"))
    assert (await progress(store, "ana")).games == 1


async def test_accuracy_and_medians_by_kind_and_by_week(store):
    await keep(store, run("a", "ana", 4000, mode="drill", drill="four", wrong=4), at=NOON - 7 * DAY_S)
    await keep(store, run("b", "ana", 3000, mode="drill", drill="four"), at=NOON - 2 * DAY_S)
    await keep(store, run("c", "ana", 2000, mode="drill", drill="pedro"))

    shown = await progress(store, "ana")

    assert (shown.cards, shown.accuracy) == (30, 26 / 30)
    assert shown.weeks == [WeekView("2026-02-23", 6, 4000), WeekView("2026-03-02", 20, 2500)]
    assert [kind for kind in shown.kinds if kind.cards] == [
        KindView("four", 20, 0.8, 3000),
        KindView("pedro", 10, 1.0, 2000),
    ]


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
    bests = (await progress(store, "ana")).bests
    assert {best.game: best.total_ms for best in bests} == {"fast": 20_000, "drill": 40_000, "ranked": 50_000}


async def test_recent_games_are_the_latest_first(store):
    for number in range(KEPT_GAMES + 2):
        await keep(store, party(str(number), "ana"), at=NOON + number)
    recent = (await progress(store, "ana")).recent
    assert [int(played.game) for played in recent] == list(range(KEPT_GAMES + 1, 1, -1))


async def test_a_tally_stops_growing(opened):
    store, game, sizes = opened(INLINE), party("g", "ana"), []
    for week in range(8 * KEPT_WEEKS):
        await store.write(add_game, replace(game, id=f"{week:03}"), NOON + week * 7 * DAY_S)
        tally = await store.read(lambda tables: tables.tally("ana"))
        sizes.append(len(pack_tally(tally)))
    assert len(tally.weeks) == KEPT_WEEKS
    assert sizes[-1] < 1.2 * sizes[2 * KEPT_WEEKS]


async def test_each_ruleset_has_its_own_best(store):
    quick = Ruleset(cards=6)
    await keep(
        store,
        run("printed", "ana", 3000),
        run("spicy", "ana", 4000, rules=SPICY),
        run("quick", "ana", 2000, rules=quick),
        run("quick and slower", "ana", 2500, rules=quick),
        run("no penalty, which a run never has", "ana", 3500, rules=Ruleset(penalty=False)),
    )
    assert {best.game: best.rules for best in (await progress(store, "ana")).bests} == {
        "printed": PRINTED.for_a_run(),
        "spicy": SPICY.for_a_run(),
        "quick": quick.for_a_run(),
    }


async def test_trying_many_rulesets_costs_only_the_oldest_bests_under_rules_out_of_use(store):
    favourite = Ruleset(cards=3, pedro=False)
    tried = [Ruleset(cards=n, images=(1, most)) for n in range(3, 20) for most in (1, 2)]
    runs = [run("printed", "ana", 2000), run("spicy", "ana", 2000, rules=SPICY)]
    runs.append(run("favourite", "ana", 1000, rules=favourite))
    for number, rules in enumerate(tried):
        runs.append(run(str(number), "ana", 2000, rules=rules))
        if number % 5 == 0:
            runs.append(run(f"favourite again {number}", "ana", 2000, rules=favourite))
    for second, game in enumerate(runs):
        await store.write(add_game, game, NOON + second)

    newest = map(str, range(len(tried) - KEPT_HOUSE_BESTS + 1, len(tried)))
    kept = {best.game for best in (await progress(store, "ana")).bests}
    assert kept == {"printed", "spicy", "favourite", *newest}
