import pytest


@pytest.mark.parametrize(
    ("host", "origin"),
    [
        ("192.168.1.20:8642", "http://192.168.1.20:8642"),
        ("Anas-Laptop.local:8642", "http://anas-laptop.local:8642"),
        ("[::1]:8642", "http://[::1]:8642"),
        ("games.test", "https://games.test"),
        ("games.test:443", "https://games.test"),
        ("127.0.0.1:8642", "https://public.test"),
    ],
)
def test_our_own_page_is_let_in_by_whatever_name_it_was_served(open_venue, host, origin):
    venue = open_venue(public_url="https://public.test/tornaloco/")
    assert venue.host({"Host": host, "Origin": origin}).device == 1


@pytest.mark.parametrize(
    "origin",
    [
        "http://other.test:8642",
        "http://games.test:8000",
        "http://games.test.other.test:8642",
        "null",
        "",
        "http://[",
    ],
)
def test_another_sites_page_is_not(venue, origin):
    headers = {"Host": "games.test:8642", "Origin": origin, "X-Forwarded-Host": "other.test:8642"}
    assert venue.ask("POST", "/api/rooms", headers=headers).refusal == (403, "bad_origin")
    assert venue.dial(venue.host().code, headers).response.status == 403
    assert venue.dial("BB2BB2", headers).response.status == 403
