import pytest

from harness.pasts import store_game, store_run
from harness.serving import serving
from tests.wire import ask
from tornaloco.rules.cards.kinds import KINDS
from tornaloco.server.http.keys import SERVICE


async def test_a_newcomer_has_every_kind_to_drill_and_no_figures(visit):
    progress = await visit("Ana").get("progress")
    assert (progress["games"], progress["accuracy"], progress["drill"]) == (0, None, None)
    assert [kind["median_ms"] for kind in progress["kinds"]] == [None] * len(KINDS)


async def test_a_sprint_sets_a_best_and_a_drill_keeps_to_its_kind(visit):
    ana = visit("Ana")
    await ana.play(mode="drill", drill="pedro")
    assert {kind["kind"] for kind in (await ana.get("progress"))["kinds"] if kind["cards"]} == {"pedro"}
    sprint = await ana.play(mode="sprint")
    progress = await ana.get("progress")
    assert (progress["games"], progress["accuracy"]) == (2, 1)
    assert [best["total_ms"] for best in progress["bests"] if best["mode"] == "sprint"] == [
        sprint["run"]["total_ms"]
    ]


async def test_the_suggested_drill_is_the_weakest_kind(visit, server):
    store_run(server, "Ana", "drill", drill="four")
    store_run(server, "Ana", "drill", drill="pedro", misses=range(1, 7))
    assert (await visit("Ana").get("progress"))["drill"] == "pedro"


async def test_erasing_takes_a_players_runs_and_name_and_nobody_elses(visit, server):
    ana, bo = visit("Ana"), visit("Bo")
    run, (game, _) = store_run(server, "Ana", "daily"), store_game(server, [["Ana"], ["Bo"]])
    assert await ana.ask("DELETE", "history") == (200, {})
    assert [(await player.get("progress"))["games"] for player in (ana, bo)] == [0, 1]
    assert await ana.refusal("GET", f"games/{run}") == (404, "no_game")
    assert (await bo.get("daily"))["boards"][0]["standings"] == []
    assert (await bo.get(f"games/{game}/file"))["sides"] == [{"players": ["?"]}, {"players": ["Bo"]}]


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("GET", "progress"),
        ("GET", "daily"),
        ("DELETE", "history"),
        ("POST", "card"),
        ("POST", "card/redeem"),
        ("POST", "rooms"),
    ],
)
async def test_a_history_needs_its_key(visit, method, path):
    assert await visit(None).refusal(method, path, json={"mode": "daily", "code": "0123"}) == (401, "no_key")


async def test_a_sprint_under_house_rules_is_listed_with_them(visit):
    ana = visit("Ana")
    await ana.play(mode="sprint", rules={"cards": 3, "faces": "numbers"})
    progress = await ana.get("progress")
    assert progress["bests"] == progress["recent"]
    assert [(best["rules"]["cards"], best["rules"]["faces"]) for best in progress["bests"]] == [
        (3, "numbers")
    ]


@pytest.mark.parametrize(("days", "kept"), [(None, True), (401, True), (399, False)])
async def test_games_stay_until_there_is_a_retention_time(tmp_path, days, kept):
    with serving(tmp_path, keep_games_days=days) as server:
        game = store_run(server, "Ana", days_ago=400)
        server.call(lambda app: app[SERVICE].prune())
        assert ask(server, "GET", f"/api/games/{game}").status == (200 if kept else 404)
