"""What is served under api/ is what protocol/routes.py says, no more and no less."""

from typing import get_type_hints

import msgspec
import pytest

from harness.pasts import key_of, store_run
from tornaloco.protocol.answers import ErrorAnswer
from tornaloco.protocol.routes import ROUTES
from tornaloco.service.service import HANDLERS

ANA = {"Authorization": f"Bearer {key_of('Ana')}"}


def assert_is_exactly(shape, answer):
    """Decoding alone would let through a field that is unknown, or left out for its default."""
    assert msgspec.json.encode(msgspec.json.decode(answer.body, type=shape)) == answer.body


def test_the_served_routes_are_the_contracts(venue):
    served = venue.call(
        lambda app: {f"{it.method} {it.resource.canonical[1:]}" for it in app.router.routes()}
    )
    assert {route for route in served if " api/" in route and not route.startswith("HEAD")} == set(ROUTES)


@pytest.mark.parametrize("route", HANDLERS)
def test_each_handler_is_typed_as_its_route(route):
    _request, *taken, answered = get_type_hints(HANDLERS[route]).values()
    body, answer, _ = ROUTES[route]
    assert (taken, answered) == ([str] * route.count("{") + [body] * bool(body), answer)


def test_every_route_answers_its_own_struct(open_venue):
    venue = open_venue(standalone=True)
    game, code = store_run(venue, "Ana", "daily"), venue.host().code
    bodies = {
        "POST api/qr": {"text": "hola"},
        "POST api/replays": venue.ask("GET", f"/api/games/{game}/file", headers=ANA).body,
        "POST api/device/profiles": {"keys": [key_of("Ana")]},
        "PUT api/profile": {
            "name": "Ana",
            "avatar": 0,
            "lessons": [],
            "relaxed": False,
            "bot_level": "quick",
        },
        "POST api/profile/merge": {"key": key_of("Bo")},
        "PUT api/household": {"allowed": True},
        "POST api/backup": {"keys": [key_of("Ana")]},
    }
    venue.ask("PUT", "/api/household", {"allowed": True})
    follows = {
        "POST api/card": lambda it: {"POST api/card/redeem": {"code": it.json["code"]}},
        "GET api/household": lambda it: {"POST api/household/claim": {"member": it.json["members"][0]["id"]}},
        "GET api/household/claims": lambda it: {
            "POST api/household/claims": {"claim": it.json["claims"][0]["id"], "granted": True}
        },
        "POST api/backup": lambda it: {"POST api/backup/open": it.body},
    }
    for route, (_, shape, _) in ROUTES.items():
        if " api/clubs" in route:  # A standalone host has none. tests/service/test_clubs.py asks these.
            continue
        method, path = route.format(id=game, code=code).split()
        answer = venue.ask(method, f"/{path}", bodies.get(route), headers=ANA)
        assert answer.status in (200, 201), route
        if shape is not bytes:
            assert_is_exactly(shape, answer)
        if route in follows:
            bodies |= follows[route](answer)


@pytest.mark.parametrize("route", ROUTES)
def test_every_route_refuses_with_an_error_answer(venue, route):
    method, path = route.format(id="0123", code="BB2BB2").split()
    needs_no_key = route in ("GET api/server", "GET api/household/claims")
    headers = {"Origin": "http://elsewhere.test"} if needs_no_key else None
    answer = venue.ask(method, f"/{path}", b"[" if method == "POST" else None, headers=headers)
    assert 400 <= answer.status < 500
    assert_is_exactly(ErrorAnswer, answer)


def test_a_house_rule_out_of_range_is_refused_with_its_cause(venue):
    answer = venue.ask("POST", "/api/rooms", {"rules": {"cards": 2}})
    assert answer.refusal == (400, "malformed")
    assert "3 to 36 cards, not 2" in answer.json["detail"]
