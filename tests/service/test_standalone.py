"""Services that are each one device's own. Nothing passes between them but a link."""

from contextlib import ExitStack
from urllib.parse import quote

import pytest

from harness.pasts import store_run
from harness.serving import serving
from tests.service.conftest import PACE

DECK_OF_15_MAY_2030 = (
    "1 cactus, cactus chili chicken, cactus chicken, chili skull 2, "
    "3 chicken 2 4, chicken 3 2 4, 1 4, cactus chili 3 1, pedro:blue, skull 2 chicken 4"
)


@pytest.fixture
def alone(tmp_path, calendar, visit):
    with ExitStack() as running:

        def device(name, wall_clock=calendar):
            settings = {"seed": name, "pace": PACE, "wall_clock": wall_clock, "standalone": True}
            return visit(name, running.enter_context(serving(tmp_path / name, **settings)))

        yield device


async def link_to(sender, game):
    return (await sender.get(f"challenges/{game['replay']}/packed"))["packed"]


async def doors(visitor, packed):
    opened = await visitor.refusal("GET", f"challenges/{packed}")
    raced = await visitor.refusal("POST", "rooms", json={"mode": "challenge", "game": packed})
    return {opened[1], raced[1]}


async def test_the_daily_deck_comes_from_the_date_alone_in_every_release(alone, visit, calendar):
    async def deck(player):
        return ", ".join(await player.cards_of(await player.play(mode="daily")))

    ana = alone("Ana")
    assert await deck(ana) == await deck(alone("Bo")) == DECK_OF_15_MAY_2030 != await deck(visit("Cy"))
    calendar.set("2030-05-16 00:00:00")
    assert await deck(ana) != DECK_OF_15_MAY_2030


@pytest.mark.parametrize("has_a_server", [False, True])
async def test_a_run_is_raced_elsewhere_and_never_becomes_the_receivers(alone, visit, has_a_server):
    ana, bo = alone("Ana"), (visit if has_a_server else alone)("Bo")
    sent = await ana.play(mode="drill", drill="reverse")
    packed = await link_to(ana, sent)

    shown = await bo.get(f"challenges/{quote(packed[:50] + ' ' + packed[50:])}).")
    assert shown == await ana.get(f"challenges/{sent['replay']}") | {"game": packed, "own": False}
    assert (await bo.get("progress"))["games"] == 0

    raced = await bo.play(mode="challenge", game=packed)
    assert await bo.cards_of(raced) == await ana.cards_of(sent)
    assert (raced["run"]["ghost_name"], raced["run"]["ghost_game"]) == ("Ana", packed)
    assert raced["run"]["ghost_times_ms"] == sent["run"]["times_ms"]
    progress = await bo.get("progress")
    assert {played["game"] for played in progress["bests"] + progress["recent"]} == {raced["replay"]}
    answer = await ana.get(f"challenges/{await link_to(bo, raced)}")
    assert (answer["name"], answer["own_ms"]) == ("Bo", sent["run"]["total_ms"])


async def test_a_link_does_not_spoil_the_daily_deck_in_any_time_zone(alone, visit, calendar):
    ana, bo, cy = alone("Ana"), alone("Bo"), alone("Cy")
    packed = await link_to(ana, await ana.play(mode="daily"))
    assert await doors(bo, packed) == {"daily_locked"}
    await bo.play(mode="daily")
    assert await doors(bo, packed) == {None}
    assert await doors(cy, await link_to(bo, await bo.play(mode="challenge", game=packed))) == {
        "daily_locked"
    }

    further_west = alone("Di", lambda: calendar() - 13 * 3600)
    await further_west.play(mode="daily")
    assert await doors(further_west, packed) == {"daily_ahead"}
    assert (await visit("On a server").get(f"challenges/{packed}"))["day"] is None
    calendar.set("2030-05-16 00:00:00")
    assert await doors(cy, packed) == {None}


async def test_a_damaged_link_is_refused_with_its_cause(visit, server):
    ana = visit("Ana")
    packed = await link_to(ana, {"replay": store_run(server, "Ana")})
    assert await doors(ana, packed[:-1]) == {"link_cut_short"}
    assert await doors(ana, packed.lower()) == {"link_altered"}
