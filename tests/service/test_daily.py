import asyncio
import sqlite3
from contextlib import closing

import pytest

from harness.pasts import key_of, store_run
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
    assert (daily["spent"], daily["streak"], daily["unfinished"]) == (True, 1, [])
    assert daily["result"] == {
        "game": ranked["replay"],
        "rank": 1,
        "players": 1,
        "relaxed": False,
        "total_ms": ranked["run"]["total_ms"],
        "times_ms": ranked["run"]["times_ms"],
    }


async def test_asking_again_carries_a_try_on_and_never_replaces_it(visit):
    ana = visit("Ana")
    lost = await asyncio.gather(*(ana.make_room(mode="daily") for _ in range(4)))
    assert (await ana.get("daily"))["unfinished"] == ["2030-05-15"]
    room = await ana.make_room(mode="daily")
    assert {it["code"] for it in lost} == {room["code"]}
    assert (await ana.play(room))["run"]["ranked"]


async def test_a_try_is_carried_on_days_later_by_a_joined_profile_and_mends_the_streak(visit, calendar):
    phone, tablet = visit("Phone"), visit("Tablet")
    begun = await phone.make_room(mode="daily")
    for day in (16, 17, 18):
        calendar.set(f"2030-05-{day} 12:00")
        await tablet.play(mode="daily")
    await tablet.ask("POST", "profile/merge", json={"key": key_of("Phone")})
    assert (await tablet.get("daily"))["unfinished"] == ["2030-05-15"]
    room = await tablet.make_room(mode="daily", day="2030-05-15")
    assert (room["code"], (await tablet.play(room))["run"]["ranked"]) == (begun["code"], True)
    assert (await phone.get("daily"))["streak"] == 4


async def test_a_press_meant_for_another_day_never_spends_todays_try(visit, calendar):
    ana = visit("Ana")
    await ana.play(mode="daily")
    calendar.set("2030-05-16 00:00:30")
    again = (await ana.play(mode="daily", day="2030-05-15"))["run"]
    assert (again["day"], again["ranked"], (await ana.get("daily"))["spent"]) == ("2030-05-15", False, False)
    for day in ("2030-05-14", "2030-05-17"):
        assert await ana.refusal("POST", "rooms", json={"mode": "daily", "day": day}) == (409, "daily_over")


async def test_a_refused_wish_stores_no_room(visit, tmp_path):
    room = await visit("Ana").make_room(mode="daily")
    wishes = [
        {"mode": "daily", "day": "2030-01-01"},
        {"mode": "drill"},
        {"mode": "challenge", "game": "0123"},
    ]

    refusals = [await visit("Ana").refusal("POST", "rooms", json=wish) for wish in wishes]

    assert refusals == [(409, "daily_over"), (400, "malformed"), (404, "no_game")]
    with closing(sqlite3.connect(tmp_path / "data" / DATABASE_NAME)) as database:
        assert database.execute("SELECT code FROM rooms").fetchall() == [(room["code"],)]


async def test_a_try_begun_before_midnight_counts_for_its_own_day(visit, calendar):
    ana = visit("Ana")
    calendar.set("2030-05-15 23:59:50")
    room = await ana.make_room(mode="daily")
    calendar.set("2030-05-16 00:00:30")
    assert (await ana.play(room))["run"]["day"] == "2030-05-15"
    daily = await ana.get("daily")
    assert (daily["day"], daily["spent"], daily["result"], daily["streak"]) == ("2030-05-16", False, None, 1)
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
    board, _relaxed = daily["boards"]
    assert board["players"] == LEADERBOARD_SIZE + 3
    assert [(line["rank"], line["name"], line["mine"]) for line in board["standings"]] == [
        *((place, f"Number {place}", False) for place in range(1, LEADERBOARD_SIZE + 1)),
        (LEADERBOARD_SIZE + 2, f"Number {LEADERBOARD_SIZE + 2}", True),
    ]
    assert all(line["game"] for line in board["standings"])
    assert not any(line["game"] for line in (await visit("Newcomer").get("daily"))["boards"][0]["standings"])


async def test_a_try_is_its_claimers_whoever_sits_in_its_room(visit):
    ana, bo = visit("Ana"), visit("Bo")
    await bo.play(await ana.make_room(mode="daily"))
    assert [(await player.get("daily"))["streak"] for player in (ana, bo)] == [1, 0]
