from ipaddress import ip_network

import pytest

from tornaloco.server.limits import Limits
from tornaloco.server.visitors import GUESSING_S, REMEMBERED_CODES, Allowance, Visitors, client_address

PROXIES = [ip_network("127.0.0.1"), ip_network("10.0.0.0/8")]


def test_an_allowance_can_be_spent_at_once_and_comes_back_evenly():
    allowance = Allowance(7, 70)
    assert [allowance.spend(1, 1e6) for _ in range(8)] == [True] * 7 + [False]
    assert not allowance.spend(1, 1e6 + 9)
    assert allowance.spend(1, 1e6 + 10)
    assert allowance.left(2e6) == 7


def test_one_thing_bigger_than_the_whole_allowance_passes_and_is_paid_off():
    allowance = Allowance(2, 60)
    assert allowance.spend(4, 0)
    assert not allowance.spend(1, 89)
    assert allowance.spend(1, 90)


def test_guesses_come_back_and_a_room_in_use_is_not_forgotten():
    visitor = Visitors(Limits(guesses=1)).at("192.0.2.1", 0)
    for number in range(2 * REMEMBERED_CODES):
        visitor.has_tried(str(number), True, 0)
        visitor.has_tried("OURS", True, 0)
    visitor.has_tried("WRONG", False, 0)
    assert [visitor.may_try(code, 1) for code in ("OURS", "0")] == [True, False]
    assert visitor.may_try("0", GUESSING_S)


def test_an_address_is_forgotten_once_it_has_long_gone():
    visitors = Visitors(Limits())
    gone, playing = visitors.at("192.0.2.1", 0), visitors.at("192.0.2.2", 0)
    playing.connections = 1
    visitors.forget_departed(GUESSING_S + 1)
    assert visitors.at("192.0.2.1", GUESSING_S + 1) is not gone
    assert visitors.at("192.0.2.2", GUESSING_S + 1) is playing


@pytest.mark.parametrize(
    ("peer", "forwarded_for", "address"),
    [
        ("192.0.2.1", ["198.51.100.1"], "192.0.2.1"),
        ("127.0.0.1", [], "127.0.0.1"),
        ("127.0.0.1", ["192.0.2.1"], "192.0.2.1"),
        ("127.0.0.1", ["198.51.100.1, 192.0.2.1"], "192.0.2.1"),
        ("127.0.0.1", ["198.51.100.1", "192.0.2.1, 10.1.2.3"], "192.0.2.1"),
        ("127.0.0.1", ["192.0.2.1, nonsense"], "127.0.0.1"),
        ("::ffff:127.0.0.1", ["192.0.2.1"], "192.0.2.1"),
        ("2001:db8:1:2ff:a:b:c:d", [], "2001:db8:1:200::/56"),
        ("fe80::1%eth0", [], "fe80::/56"),
        ("", ["192.0.2.1"], ""),
    ],
)
def test_whose_request_it_is(peer, forwarded_for, address):
    assert client_address(peer, forwarded_for, PROXIES) == address
