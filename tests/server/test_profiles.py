"""The cookie and the recovery card, over real HTTP."""

from concurrent.futures import ThreadPoolExecutor
from http.cookies import SimpleCookie

import pytest

from harness.pasts import key_of, store_run
from tornaloco.protocol.requests import MAX_BACKUP_BYTES, MAX_KEY_LENGTH, MAX_PROFILES

ANA, BO, NEW = map(key_of, ("Ana", "Bo", "a new phone"))
FOREIGN = "; ".join(
    ['state={"a": [1, 2]}', "no value", 'odd="half', *(f"c{n}={'x' * 3000}" for n in range(10))]
)


def bearing(key):
    return {"Authorization": f"Bearer {key}"}


def greet(venue, *keys, cookie="", removed=(), **headers):
    """The keys that the server knows, and its cookie."""
    body = {"keys": keys, "removed": removed}
    answer = venue.ask("POST", "/api/device/profiles", body, {"Cookie": cookie, **headers})
    jar = SimpleCookie(answer.headers.get("Set-Cookie", ""))
    return [profile["key"] for profile in answer.json["profiles"]], jar.get("tornaloco")


def sent(cookie):
    return f"tornaloco={cookie.value}"


def redeem(venue, code, key=NEW):
    return venue.ask("POST", "/api/card/redeem", {"code": code}, bearing(key))


def make_card(venue, key=ANA):
    return venue.ask("POST", "/api/card", headers=bearing(key)).json["code"]


def test_the_cookie_is_kept_from_script_and_from_other_sites(venue):
    store_run(venue, "Ana")
    _, cookie = greet(venue, ANA)
    assert (cookie["httponly"], cookie["samesite"], cookie["secure"], cookie["domain"]) == (
        True,
        "Strict",
        "",
        "",
    )
    assert int(cookie["max-age"]) > 365 * 86_400
    assert greet(venue, ANA, Origin=f"https://127.0.0.1:{venue.port}")[1]["secure"]
    for origin in ("http://elsewhere.test", f"http://127.0.0.1:{venue.port + 1}"):
        answer = venue.ask(
            "POST", "/api/device/profiles", {"keys": []}, {"Cookie": sent(cookie), "Origin": origin}
        )
        assert answer.refusal == (403, "bad_origin")
    assert venue.ask("DELETE", "/api/history", headers={"Cookie": sent(cookie)}).refusal == (401, "no_key")


def test_a_stranger_gets_no_cookie(venue):
    assert greet(venue) == ([], None)


def test_the_cookie_brings_back_every_profile_but_one_that_was_removed(venue):
    store_run(venue, "Ana"), store_run(venue, "Bo")
    _, cookie = greet(venue, BO, "the key of another server", ANA)
    known, again = greet(venue, cookie=sent(cookie))
    assert (known, again.value) == ([BO, ANA], cookie.value)
    _, fewer = greet(venue, ANA, removed=[BO], cookie=sent(cookie))
    assert greet(venue, cookie=sent(fewer))[0] == [ANA]


def test_the_fullest_cookie_fits_a_browser(venue):
    cookie = None
    for visit in range(3):
        keys = [f"{visit} {number}".ljust(MAX_KEY_LENGTH, "k") for number in range(MAX_PROFILES)]
        _, cookie = greet(venue, *keys, cookie=sent(cookie) if cookie else "")
    assert 3000 < len(cookie.OutputString()) < 4096


def test_other_programs_cookies_do_no_harm(venue):
    store_run(venue, "Ana")
    ours = sent(greet(venue, ANA)[1])
    for header in (f"{ours}; {FOREIGN}", f"{FOREIGN}; {ours}", f"{ours}; tornaloco=theirs"):
        assert greet(venue, cookie=header)[0] == [ANA]
    for theirs in ("%%%", "é", "AAAA", '"'):
        assert greet(venue, ANA, cookie=f"tornaloco={theirs}")[0] == [ANA]
    assert venue.ask("GET", "/", headers={"Cookie": FOREIGN}).status == 200
    assert venue.host({"Cookie": FOREIGN}).sit("Ana").seat == 1


def test_details_follow_the_player_and_a_lesson_stays_learnt(venue):
    def save(**details):
        body = {"name": "", "avatar": 1, "lessons": [], "relaxed": False, "bot_level": "gentle"} | details
        return venue.ask("PUT", "/api/profile", body, bearing(ANA))

    save(lessons=["hand"])
    save(name=" Ana\u200b  María ", lessons=["tutorial"], relaxed=True)
    assert save(name="\u3164").refusal == (422, "bad_name")
    details = redeem(venue, make_card(venue)).json["details"]
    assert (details["name"], details["lessons"], details["relaxed"]) == (
        "Ana María",
        ["hand", "tutorial"],
        True,
    )


def test_a_card_adds_its_player_to_any_number_of_devices_until_it_is_replaced(venue):
    store_run(venue, "Ana", "daily")
    code, keys = make_card(venue), [NEW, NEW, key_of("a tablet")]
    assert [redeem(venue, code, key).json["details"]["name"] for key in keys] == ["Ana"] * 3
    newer = make_card(venue, NEW)
    assert redeem(venue, code, key_of("a finder")).refusal == (404, "no_card")
    assert redeem(venue, newer, key_of("a laptop")).status == 200
    for key in (ANA, *keys):
        daily = venue.ask("GET", "/api/daily", headers=bearing(key)).json
        assert (daily["result"]["rank"], daily["result"]["players"]) == (1, 1)


def test_a_card_cannot_swallow_a_key_that_has_a_history(venue):
    store_run(venue, "Ana"), store_run(venue, "Bo"), store_run(venue, "Bo", seed=2)
    assert redeem(venue, make_card(venue), BO).status == 404
    assert venue.ask("GET", "/api/progress", headers=bearing(BO)).json["games"] == 2


def test_a_code_is_read_as_people_type_it(venue):
    code = make_card(venue)
    by_hand = code.translate(str.maketrans("BS26", "85ZG"))
    typed = [code.lower(), code.replace("-", ""), f' "{code.replace("-", " ")}".\n', by_hand]
    assert [redeem(venue, text).status for text in typed] == [200] * 4
    for wrong in ("", code[:-1], code + "B", "A" + code[1:]):
        assert redeem(venue, wrong).refusal == (422, "card_mistyped")


def test_wrong_codes_are_limited_even_when_sent_at_once_and_right_ones_are_free(open_venue):
    venue = open_venue({"card_guesses": 3})
    code = make_card(venue)
    assert {redeem(venue, code).status for _ in range(5)} == {200}
    with ThreadPoolExecutor(8) as threads:
        reasons = [answer.refusal[1] for answer in threads.map(lambda _: redeem(venue, "B" * 24), range(8))]
    assert sorted(reasons) == ["no_card"] * 3 + ["too_many_cards"] * 5
    assert redeem(venue, code).refusal == (429, "too_many_cards")


def test_changes_to_profiles_are_limited(open_venue):
    venue = open_venue({"profile_changes": 2})
    assert [venue.ask("POST", "/api/card", headers=bearing(ANA)).status for _ in range(3)] == [201, 201, 429]


@pytest.mark.parametrize(
    ("size", "refusal"), [(100, (422, "bad_backup")), (MAX_BACKUP_BYTES + 1, (413, "too_big"))]
)
def test_a_backup_that_is_none_or_too_large_is_refused_unread(venue, size, refusal):
    answer = venue.ask("POST", "/api/backup/open", b" " * 100, {"Content-Length": str(size)})
    assert answer.refusal == refusal
