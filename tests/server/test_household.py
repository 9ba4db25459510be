"""Nobody lists or takes a profile without the host's press, and nobody at all from outside the home."""

from ipaddress import ip_network
from types import SimpleNamespace

import pytest
from aiohttp.test_utils import make_mocked_request

from harness.pasts import Calendar, key_of, store_run
from harness.serving import serving
from harness.tunnels import StandIn
from tests.wire import ask, eventually
from tornaloco.players.household import CLAIM_LIFE_S
from tornaloco.server.http.callers import place_of
from tornaloco.server.http.doorway import THROUGH_TUNNEL
from tornaloco.server.tunnel.tunnel import Tunnel

ON_THE_LAN = {"Host": "192.168.1.20:8642"}
AS_THE_HOST = {"Host": "localhost"}


class Device:
    def __init__(self, server, headers):
        self._server, self.key = server, key_of(f"{headers} {server.port}")
        self._headers = {**headers, "Authorization": f"Bearer {self.key}"}

    def ask(self, method, path, **body):
        return ask(self._server, method, f"/api/{path}", body or None, self._headers)

    @property
    def games(self):
        return self.ask("GET", "progress").json["games"]

    @property
    def household(self):
        return self.ask("POST", "device/profiles", keys=[]).json["household"]

    def claims(self):
        return self.ask("GET", "household/claims").json["claims"]


def home_with_ana(venue):
    """The host's page, and Ana's id on the list."""
    store_run(venue, "Ana")
    host = Device(venue, AS_THE_HOST)
    assert host.ask("PUT", "household", allowed=True).status == 200
    [ana] = host.ask("GET", "household").json["members"]
    return host, ana["id"]


def assert_is_no_host(device, claim="any"):
    answers = [
        device.ask("PUT", "household", allowed=True),
        device.ask("GET", "household/claims"),
        device.ask("POST", "household/claims", claim=claim, granted=True),
    ]
    assert {answer.refusal for answer in answers} == {(403, "not_own_computer")}


def assert_gets_nothing(device, member):
    answers = [device.ask("GET", "household"), device.ask("POST", "household/claim", member=member)]
    assert {answer.refusal for answer in answers} == {(403, "no_household")}
    assert_is_no_host(device)
    assert device.games == 0


def test_nothing_is_listed_before_the_host_allows_it_or_after_they_stop(venue):
    phone = Device(venue, ON_THE_LAN)
    assert phone.household == "closed"
    assert_gets_nothing(phone, "any")
    host, ana = home_with_ana(venue)
    assert phone.household == "open"
    assert phone.ask("GET", "household").json["members"] == [
        {"id": ana, "name": "Ana", "avatar": None, "games": 1}
    ]
    phone.ask("POST", "household/claim", member=ana)
    host.ask("PUT", "household", allowed=False)
    assert_gets_nothing(phone, ana)
    assert host.claims() == []


@pytest.mark.parametrize(("granted", "state", "games"), [(True, "granted", 1), (False, "refused", 0)])
def test_only_the_hosts_press_adds_a_profile_and_only_to_the_device_that_asked(venue, granted, state, games):
    host, ana = home_with_ana(venue)
    phone, other = Device(venue, ON_THE_LAN), Device(venue, {"Host": "laptop.local"})
    number, again = (phone.ask("POST", "household/claim", member=ana).json["number"] for _ in range(2))
    other.ask("POST", "household/claim", member=ana)
    claim, _ = host.claims()
    assert (claim["number"], claim["member"]["name"]) == (number, "Ana") == (again, "Ana")
    assert_is_no_host(phone, claim["id"])
    assert (phone.ask("GET", "household/claim").json, phone.games) == (
        {"state": "waiting", "profile": None},
        0,
    )

    host.ask("POST", "household/claims", claim=claim["id"], granted=granted)
    host.ask("POST", "household/claims", claim=claim["id"], granted=not granted)

    assert (phone.ask("GET", "household/claim").json["state"], phone.games, other.games) == (state, games, 0)
    assert ask(venue, "GET", "/api/progress", headers={"Authorization": f"Bearer {key_of('Ana')}"}).json[
        "games"
    ]


def test_a_claim_runs_out(open_venue):
    venue = open_venue(wall_clock=(calendar := Calendar()))
    (host, ana), phone = home_with_ana(venue), Device(venue, ON_THE_LAN)
    phone.ask("POST", "household/claim", member=ana)
    [claim] = host.claims()
    calendar.now += CLAIM_LIFE_S
    assert host.ask("POST", "household/claims", claim=claim["id"], granted=True).refusal == (404, "no_claim")
    assert (phone.ask("GET", "household/claim").json["state"], phone.games) == ("expired", 0)


@pytest.mark.parametrize("header", ["X-Forwarded-For", "Forwarded", "Via", "X-Real-IP", "X-Forwarded-Host"])
def test_nothing_is_offered_through_a_proxy_that_nobody_declared(venue, header):
    _, ana = home_with_ana(venue)
    visitor = Device(venue, {**AS_THE_HOST, header: "127.0.0.1"})
    assert visitor.household == "none"
    assert_gets_nothing(visitor, ana)


@pytest.mark.parametrize(
    "flags", [{"public_url": "https://school.test/"}, {"trusted_proxies": (ip_network("127.0.0.1"),)}]
)
def test_nothing_is_offered_in_public_even_if_the_same_folder_once_allowed_it(tmp_path, open_venue, flags):
    with serving(tmp_path) as at_home:
        _, ana = home_with_ana(at_home)
    venue = open_venue(**flags)
    for headers in (AS_THE_HOST, ON_THE_LAN):
        assert Device(venue, headers).household == "none"
        assert_gets_nothing(Device(venue, headers), ana)


@pytest.mark.posix
def test_nothing_is_offered_through_the_tunnel_but_a_card_works(open_venue, tmp_path):
    stand_in = StandIn(tmp_path / "bin")
    tunnel = Tunnel(str(stand_in.program), look_every_s=0.02)
    venue = open_venue(tunnel=tunnel)
    _, ana = home_with_ana(venue)
    eventually(lambda: tunnel.view.address)
    run = stand_in.runs[0]
    for way in (run, SimpleNamespace(port=run.origin_port)):
        assert_gets_nothing(Device(way, AS_THE_HOST), ana)
    card = venue.ask("POST", "/api/card", headers={"Authorization": f"Bearer {key_of('Ana')}"}).json
    friend = Device(run, {})
    assert (friend.ask("POST", "card/redeem", code=card["code"]).status, friend.games) == (200, 1)


@pytest.mark.parametrize(
    ("peer", "host", "place"),
    [
        ("127.0.0.1", "localhost:8642", "own_computer"),
        ("::ffff:127.0.0.1", "127.0.0.1:8642", "own_computer"),
        ("::1", "[::1]:8642", "own_computer"),
        ("127.0.0.1", "a-site-that-points-here.test", "home"),
        ("127.0.0.1", "bad host:port", "home"),
        ("192.168.1.7", "localhost:8642", "home"),
        ("fd00::7", "[fd00::20]", "home"),
        ("93.184.216.34", "localhost", "elsewhere"),
    ],
)
def test_a_caller_is_placed_by_its_address_and_the_host_by_its_name_too(venue, peer, host, place):
    request = make_mocked_request("GET", "/", {"Host": host}, app=venue.app).clone(remote=peer)
    request[THROUGH_TUNNEL] = False
    assert place_of(request) == place


def test_a_claim_that_is_withdrawn_is_not_put_to_the_host(venue):
    (host, ana), phone = home_with_ana(venue), Device(venue, ON_THE_LAN)
    phone.ask("POST", "household/claim", member=ana)
    phone.ask("DELETE", "household/claim")
    assert host.claims() == []
