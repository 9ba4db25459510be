from urllib.parse import quote, urljoin

import pytest

from tornaloco.rooms.connections.codes import read_code

GAME = "0123456789abcdef" * 2
SITE = "https://games.test/fun"


@pytest.mark.parametrize(
    "typed",
    [
        "kt7 mp2",
        "KT7\u2013MP2",
        "KT7\u2212MP2",
        "KT7\u30fcMP2",
        "\uff2b\uff34\uff17\uff2d\uff30\uff12",
        "\u043a\u04427\u043c\u04402",
        "\u039a\u03a47\u039c\u03a12",
        "KT\u0667MP\u0662",
        "KT7MPZ",
        "\u200eKT7\u200b\u00adMP2\u2069\ufeff",
        "\u201cKT7MP2\u201d.",
        "«\u00a0KT7MP2\u00a0»\u00a0!",
        "*KT7MP2* 🎉",
        "(K.T.7.M.P.2)\n",
    ],
)
def test_a_code_is_read_however_it_was_passed_on(typed):
    assert read_code(typed) == "KT7MP2"


@pytest.mark.parametrize("typed", ["", "KT7MP", "KT7MA2", "KT7MP2" * 3, "......", "KT7\u0416MP2"])
def test_what_cannot_be_a_code_is_not_made_into_one(typed):
    assert read_code(typed) is None


def test_a_dirty_link_leads_to_its_page_and_would_under_a_sub_path(venue):
    room = ["/r/KT7MP2" + end for end in (".", ").", "%29", "/.)", "//", "%E2%80%8B", "%2520", ",%20come")]
    room += ["/R/kt7mp2", "//r/KT7MP2", "/r//KT7MP2", "/r%2FKT7MP2", "/r/KT7-MP2", "/r/" + quote("“KT7MP2”")]
    room += ["/r/KT7MP2&utm_source=chat", "/r/KT7MP2%3Ffbclid=a/b", "/r/KT7MP2!?fbclid=1"]
    table = ["/r/KT7MP2/table/", "/R/KT7MP2/TABLE", "/r/KT7MP2/table).", "/r/kt7mp2//table?x=1"]
    pages = {"r/KT7MP2": room, "r/KT7MP2/table": table, "": ["/)", "//", "/%20", "/&utm_source=chat"]}
    for kind in "gck":
        link = f"/{kind}/{GAME}"
        pages[link[1:]] = [link.upper(), f"{link}/", f"{link}.", f"{link}%5D", f"/{link}", f"{link}&a=b"]
    for meant, paths in pages.items():
        for path in paths:
            answer = venue.ask("GET", path)
            assert answer.status == 302, path
            assert urljoin(SITE + path.replace("//", "/x/"), answer.headers["Location"]) == f"{SITE}/{meant}"


def test_a_dirty_link_is_no_way_round_the_limit_on_guesses(open_venue):
    venue = open_venue(limits={"guesses": 1})

    assert venue.ask("GET", "/r/BB2BB2").status == 404
    led = venue.ask("GET", "/R/bb2bb6.")
    assert (led.status, led.headers["Location"]) == (302, "../r/BB2BB6")
    assert venue.ask("GET", "/r/BB2BB6").status == 429
    assert venue.ask("GET", "/api/rooms/" + quote("“bb2bb7”")).status == 429


@pytest.mark.parametrize(
    "path", ["/nothing", "/r", "/r/", "/r/KT7MP2/chairs", "/g/", "/a/b/c/d/", "//metrics"]
)
def test_an_unknown_address_gets_the_page(venue, path):
    answer = venue.ask("GET", path)
    assert answer.status == 404 and b'name="release"' in answer.body
    assert f'<base href="{"../" * (path.count("/") - 1) or "./"}">'.encode() in answer.body


def test_programs_get_no_page(venue):
    assert venue.ask("GET", "/api/nothing").refusal == (404, "malformed")
    assert venue.ask("PUT", "/api/rooms").refusal == (405, "malformed")
    for path in ("/static/older/nothing.js", "/static/nothing", "/favicon.ico"):
        answer = venue.ask("GET", path)
        assert (answer.status, answer.headers["Content-Type"]) == (404, "text/plain; charset=utf-8")


@pytest.mark.parametrize(
    ("host", "public_url", "allowed"),
    [
        ("192.168.1.20:8642", None, ["192.168.1.20:8642"]),
        ("Games.test", "https://games.test:443/fun/", ["games.test"]),
        ("127.0.0.1:8642", "https://spaß.test:8443/", ["127.0.0.1:8642", "xn--spa-7ka.test:8443"]),
        ("[fd00::2]:8642", None, ["*:8642"]),
        ("games.test; script-src *", None, []),
        ("*", None, []),
    ],
)
def test_the_content_policy_names_our_socket_for_older_safari(open_venue, host, public_url, allowed):
    answer = open_venue(public_url=public_url).ask("GET", "/", headers={"Host": host})
    sources = answer.headers["Content-Security-Policy"].partition("connect-src ")[2].split()
    assert sources == ["'self'", *(f"{scheme}://{it}" for it in allowed for scheme in ("ws", "wss"))]
