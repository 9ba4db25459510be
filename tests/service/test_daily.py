import asyncio
import sqlite3
from contextlib import closing

import pytest

from harness.pasts import store_run
from tornaloco.players.leaderboard import LEADERBOARD_SIZE
from tornaloco.storage.sqlite.folder import DATABASE_NAME


async def test_everyone_gets_the_same_cards_until_the_servers_midnight(visit, calendar):
    ana, bo = visit("Ana"), visit("Bo")
    calendar.set("2030-05-15 00:00:00")
    today = await ana.cards_of(await ana.play(mode="daily"))
    calendar.set("2030-05-15 23:59:59")
    assert await bo.cards_of(await bo.play(mode="daily", rules={"spices": ["hand"]})) == today
    assert (await bo.get("daily"))["ends_in_s"] == 1
    calendar.set("2030-05-16 00:00:00")
    assert await bo.cards_of(await bo.play(mode="daily")) != today


async def test_the_deck_follows_the_stored_secret(visit, start_server):
    async def deck(name, folder, seed):
        with start_server(folder, seed) as server:
            player = visit(name, server)
            return await player.cards_of(await player.play(mode="daily"))

    first = await deck("Ana", "home", seed=1)
    assert await deck("Bo", "home", seed=2) == first
    assert await deck("Ana", "school", seed=2) != first


async def test_only_the_first_try_is_ranked(visit):
    ana = visit("Ana")
    ranked, practice = await ana.play(mode="daily"), await ana.play(mode="daily")
    assert (ranked["run"]["ranked"], practice["run"]["ranked"]) == (True, False)
    daily = await ana.get("daily")
    assert (daily["players"], daily["streak"], daily["room"]) == (1, 1, None)
    assert daily["result"] == {
        "game": ranked["replay"],
        "rank": 1,
        "total_ms": ranked["run"]["total_ms"],
        "times_ms": ranked["run"]["times_ms"],
    }


async def test_an_unfinished_try_can_be_resumed_but_not_replaced(visit):
    ana = visit("Ana")
    answers = await asyncio.gather(*(ana.ask("POST", "rooms", json={"mode": "daily"}) for _ in range(4)))
    [room] = [answer for status, answer in answers if status == 201]
    assert [answer["error"] for status, answer in answers if status != 201] == ["daily_started"] * 3
    assert (await ana.get("daily"))["room"] == room["code"]
    assert (await ana.play(room))["run"]["ranked"]


async def test_a_refused_wish_stores_no_room(visit, tmp_path):
    room = await visit("Ana").make_room(mode="daily")
    wishes = [{"mode": "daily"}, {"mode": "drill"}, {"mode": "challenge", "game": "0123"}]

    refusals = [await visit("Ana").refusal("POST", "rooms", json=wish) for wish in wishes]

    assert refusals == [(409, "daily_started"), (400, "malformed"), (404, "no_game")]
    with closing(sqlite3.connect(tmp_path / "data" / DATABASE_NAME)) as database:
        assert database.execute("SELECT code FROM rooms").fetchall() == [(room["code"],)]


async def test_a_try_begun_before_midnight_counts_for_its_own_day(visit, calendar):
    ana = visit("Ana")
    calendar.set("2030-05-15 23:59:50")
    room = await ana.make_room(mode="daily")
    calendar.set("2030-05-16 00:00:30")
    assert (await ana.play(room))["run"]["day"] == "2030-05-15"
    daily = await ana.get("daily")
    assert (daily["day"], daily["players"], daily["result"], daily["streak"]) == ("2030-05-16", 0, None, 1)
    await ana.play(mode="daily")
    assert (await ana.get("daily"))["streak"] == 2


@pytest.mark.parametrize("through_a_challenge", [False, True])
async def test_todays_cards_open_only_to_those_who_have_played_them(visit, calendar, through_a_challenge):
    ana, bo, cy, nobody = visit("Ana"), visit("Bo"), visit("Cy"), visit(None)
    game = (await ana.play(mode="daily"))["replay"]
    if through_a_challenge:
        game = (await ana.play(mode="challenge", game=game))["replay"]

    async def doors(visitor):
        paths = [f"games/{game}", f"games/{game}/file", f"challenges/{game}"]
        answers = [await visitor.refusal("GET", path) for path in paths]
        answers.append(await visitor.refusal("POST", "rooms", json={"mode": "challenge", "game": game}))
        return {reason for _, reason in answers}

    room = await bo.make_room(mode="daily")
    assert await doors(bo) == await doors(nobody) == {"daily_locked"}
    await bo.play(room)
    assert await doors(bo) == await doors(ana) == {None}
    assert await doors(cy) == {"daily_locked"}
    calendar.set("2030-05-16 00:00:00")
    assert await doors(cy) == await doors(nobody) == {None}


async def test_the_leaderboard_shows_the_fastest_and_then_you(visit, server):
    for place in range(1, LEADERBOARD_SIZE + 4):
        store_run(server, f"Number {place}", "daily", step_ms=300 + 50 * place)
    daily = await visit(f"Number {LEADERBOARD_SIZE + 2}").get("daily")
    assert daily["players"] == LEADERBOARD_SIZE + 3
    assert [(line["rank"], line["name"], line["mine"]) for line in daily["leaderboard"]] == [
        *((place, f"Number {place}", False) for place in range(1, LEADERBOARD_SIZE + 1)),
        (LEADERBOARD_SIZE + 2, f"Number {LEADERBOARD_SIZE + 2}", True),
    ]
    assert all(line["game"] for line in daily["leaderboard"])
    assert not any(line["game"] for line in (await visit("Newcomer").get("daily"))["leaderboard"])
