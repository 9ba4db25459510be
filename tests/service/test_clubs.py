"""A club through real requests and sockets: on one server, and with each visitor on another node of two."""

from contextlib import AsyncExitStack, ExitStack
from itertools import cycle

import aiohttp
import msgspec
import pytest

from harness.client import Client
from harness.pasts import DAY_S, key_of
from harness.serving import serving
from tests.service.conftest import PACE, Visitor
from tests.stores import shared_valkey, valkey
from tornaloco.protocol.routes import ROUTES
from tornaloco.server.http.keys import SERVICE
from tornaloco.service.service import KEEP_ROOMS_S

__all__ = ["shared_valkey", "valkey"]

SHORT = {"cards": 3, "penalty": False}


class Friend(Visitor):
    async def connect(self, room, table=False):
        self.page = Client(self.session, self.url, room["code"], room.get("token"), self._race, table)
        return await self.stack.enter_async_context(self.page)

    async def sit(self, room, **wish):
        await (await self.connect(room)).sit(self.name, player=key_of(self.name), **wish)

    async def enter(self, link, **wish):
        status, ticket = await self.ask("POST", "clubs/enter", json={"link": link, **wish})
        assert status == 200, ticket
        return ticket

    async def hang_up(self):
        await self.page.__aexit__()

    def _race(self, client, message):
        if message["type"] == "reveal" and client.seat:
            client.lay(wrongly=self.name != "Ana")
            client.race("slap")


@pytest.fixture(params=["sqlite", "cluster"])
def servers(request, tmp_path, calendar):
    store = request.getfixturevalue("valkey").url if request.param == "cluster" else None
    with ExitStack() as stack:
        settings = {"pace": PACE, "wall_clock": calendar, "store": store}
        yield [
            stack.enter_context(serving(tmp_path, seed=seed, **settings)) for seed in range(1 + bool(store))
        ]


@pytest.fixture
async def friend(servers):
    async with aiohttp.ClientSession() as session, AsyncExitStack() as stack:
        in_turn = cycle(servers)

        def friend(name):
            visitor = Friend(session, next(in_turn).url, name)
            visitor.stack = stack
            return visitor

        yield friend


async def play(host, *others):
    before = (host.page.room["game"] or {}).get("replay")
    host.page.send("start")
    for page in (friend.page for friend in (host, *others)):
        await page.until(lambda page=page: (page.room["game"] or {}).get("replay") not in (None, before))


async def found(founder):
    wish = {"code": founder.page.code, "token": founder.page.token, "name": " Los  Locos "}
    status, line = await founder.ask("POST", "clubs", json=wish)
    assert (status, line["name"]) == (201, "Los Locos")
    return await founder.get(f"clubs/{line['id']}")


@pytest.fixture
async def club(friend):
    """Ana's. She, Bo and Cy are at its first podium."""
    ana, bo, cy = map(friend, ("Ana", "Bo", "Cy"))
    room = await ana.make_room(rules=SHORT)
    await ana.sit(room)
    for guest in (bo, cy):
        await guest.sit({"code": room["code"]})
    await play(ana, bo, cy)
    return await found(ana), ana, bo, cy


async def members(visitor, view):
    return [member["name"] for member in (await visitor.get(f"clubs/{view['id']}"))["members"]]


async def assert_sees_nothing(visitor, view, link, code):
    for method, path, body in [
        *((method, f"clubs/{view['id']}{part}", None) for method, part in _BY_ID),
        ("PUT", "clubs", {"club": view["id"], "name": "Mine"}),
        ("POST", "clubs/remove", {"club": view["id"], "member": 2}),
        *(
            ("POST", "clubs/enter", {"link": it, "table": tv})
            for it in (view["id"], link)
            for tv in (False, True)
        ),
    ]:
        assert await visitor.refusal(method, path, json=body) == (404, "no_club"), (method, path)
    page = await visitor.connect({"code": code})
    assert (page.bye, page.room) == ("members_only", {})
    _, known = await visitor.ask("POST", "device/profiles", json={"keys": [key_of(visitor.name)]})
    assert not any(it["profile"]["clubs"] for it in known["profiles"])


_BY_ID = [(route.split()[0], route.partition("{id}")[2]) for route in ROUTES if "api/clubs/{id}" in route]


async def test_one_press_keeps_the_group_and_its_room_becomes_the_clubs(club):
    view, ana, bo, cy = club
    await cy.page.until(lambda: cy.page.room["club"])
    assert cy.page.room["club"] == {"id": view["id"], "link": view["link"], "name": "Los Locos"}
    assert (await found(bo))["id"] == view["id"], "a second press founds no second club"
    await play(ana, bo, cy)
    for route in ("", "/roll", "/latest"):
        answer = await cy.get(f"clubs/{view['id']}{route}")
        shape = ROUTES[f"GET api/clubs/{{id}}{route}"].answer
        assert msgspec.json.decode(msgspec.json.encode(msgspec.convert(answer, shape))) == answer
    assert (answer["game"], len(answer["changes"])) == (cy.page.room["game"]["replay"], 3)
    first = (await bo.get(f"clubs/{view['id']}"))["ladder"][0]
    assert (first["member"], first["games"]) == (1, 2)


async def test_only_those_at_a_podium_found_a_club(friend):
    ana, bo, watcher = map(friend, ("Ana", "Bo", "Eve"))
    room = await ana.make_room(mode="crowd", rules=SHORT)
    await ana.connect(room, table=True)
    await bo.sit({"code": room["code"]})
    await watcher.connect({"code": room["code"]})
    wish = {"code": room["code"], "name": "Ours"}
    assert await ana.refusal("POST", "clubs", json=wish | {"token": room["token"]}) == (
        409,
        "not_at_a_podium",
    )
    await play(ana, bo)
    for pupil in (bo, watcher):
        assert await pupil.refusal("POST", "clubs", json=wish | {"token": pupil.page.token}) == (
            409,
            "not_at_a_podium",
        )
    assert await bo.refusal("POST", "clubs", json=wish | {"token": "guessed"}) == (404, "no_room")
    assert await ana.refusal("POST", "clubs", json=wish | {"token": room["token"], "name": "\u200b"}) == (
        422,
        "bad_name",
    )
    assert await members(bo, await found(ana)) == ["", bo.page.room["seats"][0]["name"]]


async def test_an_outsider_sees_nothing_even_with_its_id_and_its_rooms_code(club, friend):
    view, ana, *_ = club
    wrong_link = view["link"][:-1] + ("0" if view["link"][-1] != "0" else "1")
    await assert_sees_nothing(friend("Eve"), view, wrong_link, ana.page.code)
    assert await friend("Eve").refusal("POST", "clubs/enter", json={"link": "é" * 32}) == (404, "no_club")


async def test_sitting_down_through_the_link_makes_a_member_and_looking_does_not(club, friend):
    view, ana, bo, _ = club
    di = friend("Di")
    await di.connect(await di.enter(view["link"].upper()))
    assert await di.refusal("GET", f"clubs/{view['id']}") == (404, "no_club")
    await di.page.sit("Di", player=key_of("Di"))
    assert await members(di, view) == ["Ana", "Bo", "Cy", "Di"]
    await bo.hang_up()
    await ana.page.until(lambda: "offline" in [device["quality"] for device in ana.page.room["devices"]])
    assert await di.get(f"clubs/{view['id']}/roll") == {"present": [1, 3, 4], "playing": False}


async def test_a_removed_member_sees_nothing_and_the_others_keep_their_way_in(club, friend):
    view, ana, bo, cy = club
    lurker = friend("Eve")
    await lurker.connect(await lurker.enter(view["link"], table=True), table=True)
    token, wish = bo.page.token, {"club": view["id"], "member": 2}
    assert await cy.refusal("POST", "clubs/remove", json=wish) == (403, "not_club_owner")
    assert (await ana.ask("POST", "clubs/remove", json=wish))[0] == 200
    new = await cy.get(f"clubs/{view['id']}")
    for page, bye in (bo.page, "removed"), (lurker.page, "members_only"):
        await page.until(lambda page=page: page.bye)
        assert (page.bye, page.room["club"]["link"]) == (bye, view["link"])
    assert new["link"] != view["link"] and [it["name"] for it in new["members"]] == ["Ana", "Cy"]
    await assert_sees_nothing(bo, view, view["link"], ana.page.code)
    assert (await bo.connect({"code": ana.page.code, "token": token})).bye == "members_only"
    await cy.connect(await cy.enter(view["link"]))
    assert (cy.page.seat, cy.page.room["club"]["link"]) == (3, new["link"])
    await play(ana, cy)
    assert await members(ana, view) == ["Ana", "Cy"]


async def test_a_second_seat_on_their_device_keeps_no_removed_member_in(club):
    view, ana, bo, _ = club
    bo.page.send("sit", name="Guest")
    await ana.page.until(lambda: len(ana.page.room["seats"]) == 4)
    await ana.ask("POST", "clubs/remove", json={"club": view["id"], "member": 2})
    await bo.page.until(lambda: bo.page.bye == "removed")
    assert bo.page.room["club"]["link"] == view["link"]


async def test_one_who_is_invited_back_stays_when_another_is_removed(club):
    view, ana, bo, _ = club
    await ana.ask("POST", "clubs/remove", json={"club": view["id"], "member": 2})
    await bo.sit(await bo.enter((await ana.get(f"clubs/{view['id']}"))["link"]))
    await ana.ask("POST", "clubs/remove", json={"club": view["id"], "member": 3})
    await play(ana, bo)
    assert await members(bo, view) == ["Ana", "Bo"]


async def test_its_owner_alone_renames_it_hides_its_ladder_and_deletes_it(club):
    view, ana, bo, _ = club
    path, change = f"clubs/{view['id']}", {"club": view["id"], "name": "<b>Otros", "ladder_hidden": True}
    assert (
        await bo.refusal("PUT", "clubs", json=change)
        == await bo.refusal("DELETE", path)
        == (403, "not_club_owner")
    )
    await ana.ask("PUT", "clubs", json=change)
    await bo.page.until(lambda: (bo.page.room["club"] or {}).get("name") == "<b>Otros")
    hidden = await bo.get(path)
    assert (hidden["ladder"], hidden["past"], (await bo.get(f"{path}/latest"))["changes"]) == (None, [], [])
    await ana.ask("DELETE", path)
    await bo.page.until(lambda: bo.page.bye == "no_room")
    assert await ana.refusal("POST", "clubs/enter", json={"link": view["link"]}) == (404, "no_club")
    assert (await bo.get("progress"))["games"] == 1


@pytest.mark.parametrize("path", ["clubs/{}/membership", "history"], ids=["leaving", "erasing"])
async def test_one_who_goes_is_out_of_the_club_and_its_room(club, path):
    view, ana, bo, cy = club
    assert (await ana.ask("DELETE", path.format(view["id"])))[0] == 200
    await ana.page.until(lambda: ana.page.bye)
    await bo.page.until(lambda: bo.page.room["host"] == bo.page.device)
    await play(bo, cy)
    after = await bo.get(f"clubs/{view['id']}")
    assert (after["owner"], "Ana" in repr(after)) == (after["own"], False)
    await assert_sees_nothing(ana, view, view["id"], bo.page.code)


async def test_after_a_quiet_month_the_link_leads_to_a_room_with_its_rules_and_paces(club, servers, calendar):
    view, ana, bo, cy = club
    ana.page.send("configure", rules=SHORT | {"pedro": False}, limit_s=45)
    ana.page.send("set_pace", seat=bo.page.seat, pace="kid")
    await ana.page.until(lambda: ana.page.room["seats"][1]["pace"] == "kid")
    code = ana.page.code
    for each in (ana, bo, cy):
        await each.hang_up()
    calendar.now += KEEP_ROOMS_S + 23 * DAY_S
    for server in servers:
        server.call(lambda app: app[SERVICE].rooms.drop(code))
    servers[0].call(lambda app: app[SERVICE].prune())
    assert await ana.refusal("GET", f"rooms/{code}") == (404, "no_room")
    await bo.sit(await bo.enter(view["link"]), pace="grown_up")
    room = bo.page.room
    assert (room["options"]["rules"]["pedro"], room["seats"][0]["pace"]) == (False, "kid")
    assert room["host"] == bo.page.device != room["owner"]
    await ana.sit(await ana.enter(view["id"]))
    assert (ana.page.code, ana.page.room["owner"]) == (bo.page.code, ana.page.device)
    bo.page.send("leave", seat=bo.page.seat)
    await ana.page.until(lambda: ana.page.room["options"]["limit_s"] == 45)


async def test_next_week_nobody_is_dealt_in_who_has_not_come(club, calendar):
    view, ana, bo, cy = club
    for each in (ana, bo, cy):
        await each.hang_up()
    while (await ana.get(f"clubs/{view['id']}/roll"))["present"]:
        pass
    calendar.now += 6 * DAY_S
    await bo.connect(await bo.enter(view["id"]))
    room = bo.page.room
    assert (room["phase"], [(seat["name"], seat["wins"]) for seat in room["seats"]]) == ("lobby", [("Bo", 0)])


async def test_a_class_keeps_its_drawn_names_and_its_teacher(friend, servers):
    teacher, ana = friend("Teacher"), friend("Ana")
    room = await teacher.make_room(mode="crowd", rules=SHORT)
    await teacher.connect(room, table=True)
    await ana.sit({"code": room["code"]})
    await play(teacher, ana)
    view, name = await found(teacher), ana.page.room["seats"][0]["name"]
    ana.page.send("leave", seat=ana.page.seat)
    await ana.page.until(lambda: not ana.page.seat)
    for each in (teacher, ana):
        await each.hang_up()
    await ana.sit(await ana.enter(view["link"]))
    assert (ana.page.room["seats"][0]["name"], ana.page.room["crowd"]["roster"]) == (name, None)
    await teacher.connect(await teacher.enter(view["id"], table=True), table=True)
    assert [guest["name"] for guest in teacher.page.room["crowd"]["roster"]] == [name]
    assert teacher.page.room["owner"] == teacher.page.device
    assert teacher.page.room["crowd"]["report"], "it waits for her"
    await teacher.ask("DELETE", f"clubs/{view['id']}/membership")
    await ana.connect(await ana.enter(view["id"]))
    assert (ana.page.room["owner"], ana.page.room["crowd"]["report"]) == (ana.page.device, None)


async def test_each_player_of_a_crowd_replays_their_own_game_and_nobody_elses(friend):
    teacher, ana, bo = map(friend, ("Teacher", "Ana", "Bo"))
    room = await teacher.make_room(mode="crowd", rules=SHORT)
    await teacher.connect(room, table=True)
    for pupil in (ana, bo):
        await pupil.sit({"code": room["code"]})
    await play(teacher, ana, bo)
    game, names = bo.page.room["game"]["replay"], [it.page.room["seats"][0]["name"] for it in (ana, bo)]
    replay = await bo.get(f"games/{game}")
    assert (replay["names"], replay["side"], replay["private"]) == ([[names[1]]], 0, True)
    assert [[slap["verdict"] for slap in it["slaps"]] for it in replay["rounds"]] == [["wrong"]] * 3
    assert (await ana.get(f"games/{game}"))["rounds"][-1]["scores"] == [3000]
    for visitor, path in (teacher, f"games/{game}"), (bo, f"games/{game}/file"):
        assert await visitor.refusal("GET", path) == (403, "private_game")
    assert names[0] not in repr(await bo.get("progress"))
