"""After an erase, no route and no stored room gives that player's name or solo times."""

import sqlite3
from contextlib import closing

import pytest

from harness.client import Client
from harness.pasts import key_of
from harness.serving import serving
from tests.service.conftest import PACE
from tests.stores import shared_valkey, valkey
from tornaloco.server.http.keys import SERVICE
from tornaloco.server.limits import Limits
from tornaloco.storage.sqlite.folder import DATABASE_NAME

__all__ = ["shared_valkey", "valkey"]

NAME = "Anastasia"
PROFILE = {"name": NAME, "avatar": 2, "lessons": ["hand"], "relaxed": False, "bot_level": "quick"}


def client(visitor, room, token=True):
    def answer(page, message):
        if message["type"] == "reveal" and visitor.name == NAME:
            page.lay()
        if message["type"] == "reveal":
            page.race("slap")

    return Client(visitor.session, visitor.url, room["code"], room["token"] if token else None, answer)


async def an_evening(ana, bo):
    """Returns the rooms by what happened in them, and the games."""
    await ana.ask("PUT", "profile", json=PROFILE)
    rooms = {"daily": await ana.make_room(mode="daily"), "sprint": await ana.make_room(mode="sprint")}
    games = [(await ana.play(room))["replay"] for room in rooms.values()]
    for name in ("raced", "never opened"):
        rooms[name] = await bo.make_room(mode="challenge", game=games[1])
    games.append((await bo.play(rooms["raced"]))["replay"])
    games.append((await ana.play(mode="challenge", game=games[2]))["replay"])
    rooms["party"] = await ana.make_room(rules={"cards": 3})
    async with client(ana, rooms["party"]) as host, client(bo, rooms["party"], token=False) as guest:
        await host.sit(NAME, player=key_of(NAME))
        await guest.sit("Bo", player=key_of("Bo"))
        host.send("start")
        await host.until(lambda: host.room["phase"] == "over")
        games.append(host.room["game"]["replay"])
    return rooms, games


async def all_that_is_told(server, visitors, rooms, games):
    paths = ["daily", "progress", "answers", "household"]
    paths += [it for game in games for it in (f"games/{game}", f"games/{game}/file", f"challenges/{game}")]
    told = [await visitor.ask("GET", path) for visitor in visitors for path in paths]
    told.append(await visitors[0].ask("POST", "device/profiles", json={"keys": [key_of(NAME)]}))
    for room in rooms.values():
        read = server.call(lambda app: app[SERVICE].environment.store.read)
        told.append(server.call(lambda _, room=room, read=read: read(lambda it: it.room(room["code"]))))
    return repr(told)


def as_schema_2(data, valkey):
    if valkey:
        valkey.client.delete(*valkey.client.keys("tornaloco:names:*"), *valkey.client.keys("*:rooms-of:*"))
        valkey.client.set("tornaloco:schema", 2)
    else:
        with closing(sqlite3.connect(data / DATABASE_NAME)) as database:
            database.executescript("DROP TABLE room_names; PRAGMA user_version = 2")


@pytest.mark.parametrize("upgraded", [False, True])
@pytest.mark.parametrize("store", ["sqlite", pytest.param("valkey", marks=pytest.mark.posix)])
async def test_nothing_gives_the_name_or_the_times(visit, tmp_path, calendar, request, store, upgraded):
    shared = request.getfixturevalue("valkey") if store == "valkey" else None
    data, settings = (
        tmp_path / "evening",
        {"pace": PACE, "wall_clock": calendar, "store": shared and shared.url},
    )
    with serving(data, **settings) as server:
        rooms, games = await an_evening(visit(NAME, server), visit("Bo", server))
    if upgraded:
        as_schema_2(data, shared)
    with serving(data, seed=2, **settings) as server:
        ana, bo = visit(NAME, server), visit("Bo", server)
        await ana.ask("PUT", "household", json={"allowed": True})
        assert (await all_that_is_told(server, [ana, bo], rooms, games)).count(NAME) > 15
        async with client(bo, rooms["raced"]) as racer, client(bo, rooms["party"], token=False) as guest:
            assert await ana.ask("DELETE", "history") == (200, {})
            await racer.until(lambda: not racer.room["game"]["run"]["ghost_times_ms"])
            await guest.until(lambda: guest.room["game"]["sides"][0]["names"] == ["?"])
            assert NAME not in repr([racer.room, guest.room])

        assert NAME not in await all_that_is_told(server, [ana, bo], rooms, games)
        left = [
            name for name, room in rooms.items() if (await bo.ask("GET", f"rooms/{room['code']}"))[0] == 200
        ]
        assert left == ["raced", "never opened", "party"]
        assert (await bo.play(rooms["never opened"]))["run"]["ghost_times_ms"] is None
        assert [played["rivals"] for played in (await bo.get("progress"))["recent"]] == [[], ["?"], ["?"]]


@pytest.mark.posix
async def test_a_room_on_another_node_forgets_too(visit, tmp_path, valkey):
    settings = {"pace": PACE, "store": valkey.url}
    with serving(tmp_path, **settings) as home, serving(tmp_path, seed=2, **settings) as far:
        rooms, games = await an_evening(visit(NAME, home), bo := visit("Bo", home))
        async with client(bo, rooms["party"], token=False) as guest:
            assert await visit(NAME, far).ask("DELETE", "history") == (200, {})
            await guest.until(lambda: NAME not in repr(guest.room))
        assert NAME not in await all_that_is_told(home, [bo], rooms, games)
        assert await bo.refusal("GET", f"rooms/{rooms['sprint']['code']}") == (404, "no_room")


async def test_a_game_goes_on_without_a_player_who_erases_in_the_middle_of_it(visit):
    ana, bo = visit(NAME), visit("Bo")
    room = await bo.make_room(rules={"cards": 3})
    async with client(bo, room) as host, Client(ana.session, ana.url, room["code"]) as guest:
        await host.sit("Bo", player=key_of("Bo"))
        await guest.sit(NAME, player=key_of(NAME))
        host.send("start")
        await host.until(lambda: host.room["game"])
        await ana.ask("DELETE", "history")
        await host.until(lambda: host.room["phase"] == "over")
        assert (await bo.get(f"games/{host.room['game']['replay']}"))["names"] == [["Bo"], ["?"]]
    assert (await ana.get("progress"))["games"] == 0


@pytest.mark.parametrize("finished", [False, True])
async def test_the_days_try_stays_spent_and_a_new_profile_has_its_own(visit, calendar, finished):
    ana = visit(NAME)
    room = await ana.make_room(mode="daily")
    if finished:
        await ana.play(room)
    await ana.ask("DELETE", "history")
    assert await ana.refusal("GET", f"rooms/{room['code']}") == (404, "no_room")
    daily = await ana.get("daily")
    assert (daily["spent"], daily["unfinished"], daily["result"]) == (True, [], None)
    assert not (await ana.play(mode="daily"))["run"]["ranked"]
    assert (await visit("Her brother").play(mode="daily"))["run"]["ranked"]
    calendar.set("2030-05-16 09:00")
    assert (await ana.play(mode="daily"))["run"]["ranked"]


async def test_a_full_server_still_erases(visit, tmp_path):
    with serving(tmp_path / "full", pace=PACE, limits=Limits(rooms=1)) as server:
        ana = visit(NAME, server)
        room = await ana.make_room(mode="daily")
        server.call(lambda app: app[SERVICE].rooms.drop(room["code"]))
        await visit("Bo", server).make_room()
        assert await ana.ask("DELETE", "history") == (200, {})
        assert await ana.refusal("GET", f"rooms/{room['code']}") == (404, "no_room")
