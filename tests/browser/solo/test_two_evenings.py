"""A player is known next week, whatever has become of the server's address or the browser's storage."""

import json
import re
from base64 import urlsafe_b64decode
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.browser.backstage import PATIENT_PACE, start_game
from harness.browser.chromium import OTHER_HOSTNAME, TABLET
from harness.browser.profiles import add_players, allow_household, face, play_as, recovery_code
from harness.browser.runs import open_as, play_cards, shown, skip_cards
from harness.node import free_port
from harness.pasts import Calendar, store_run
from harness.serving import serving
from tests.wire import ask, eventually

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture
def calendar():
    return Calendar()


@pytest.fixture
def evening(tmp_path, calendar):
    """The server is started for an evening, on the same folder and by default on another port."""

    @contextmanager
    def start(*players, port=0):
        with serving(
            tmp_path, port=port, seed=calendar.now, pace=PATIENT_PACE, wall_clock=calendar
        ) as server:
            yield server
            for player in players:
                player.page.goto("about:blank")
        calendar.now += 86_400

    return start


def nickname(player):
    return player.page.locator("input[name=nickname]")


def avatar(player):
    return player.page.locator(".avatar-button .sr-only").first.text_content()


def has_games(player, count):
    player.go("#/progress")
    expect(player.page.locator(".progress-totals dd").first).to_have_text(str(count))


def cookie_leads_with_who_plays(player):
    """It follows a moment after a face is picked."""
    (cookie,) = player.page.context.cookies()
    key = player.page.evaluate("JSON.parse(localStorage.tornaloco).historyKey")
    return urlsafe_b64decode(cookie["value"] + "==").decode().startswith(key)


def first_evening(devices, evening, port=0):
    """Ana names herself, takes the relaxed pace and plays the daily deck. Returns her and her animal."""
    with evening(port=port) as server:
        ana = devices.open(server)
        nickname(ana).fill("Ana")
        ana.action("tutorial").click()
        ana.action("close").click()
        ana.action("settings").click()
        ana.page.locator("input[name=relaxed]").check()
        ana.action("close").click()
        animal = avatar(ana)
        ana.action("solo-games").click()
        ana.action("daily").click()
        play_cards(ana, 1)
        skip_cards(ana, 9)
        ana.sees("1-day streak")
        ana.page.goto("about:blank")
    return ana, animal


def assert_is_known(ana, animal):
    expect(nickname(ana)).to_have_value("Ana")
    assert avatar(ana) == animal
    ana.sees("Play the tutorial")
    ana.go("#/solo")
    ana.sees("1-day streak")
    ana.sees("Relaxed pace")
    has_games(ana, 1)


def test_on_another_port_with_no_action_at_all(devices, evening):
    ana, animal = first_evening(devices, evening, free_port())
    ana.page.context.add_cookies(
        [{"name": f"other{n}", "value": "x" * 4000, "domain": "party.test", "path": "/"} for n in range(4)]
    )
    with evening(ana) as server:
        devices.move(ana, server)
        assert_is_known(ana, animal)
        assert "tornaloco" not in ana.page.evaluate("document.cookie")


def test_with_script_storage_cleared_and_straight_into_a_room(devices, evening):
    ana, animal = first_evening(devices, evening, port := free_port())
    with evening(ana, port=port) as server:
        code = ask(server, "POST", "/api/rooms").json["code"]
        ana.go("healthz")
        ana.page.evaluate("localStorage.clear()")
        ana.go(f"r/{code}")
        expect(nickname(ana)).to_have_value("Ana")
        ana.go("")
        assert_is_known(ana, animal)


def test_on_another_host_name_with_one_press_of_the_hosts(devices, evening):
    ana, animal = first_evening(devices, evening)
    with evening(ana) as server:
        host = allow_household(devices, server)
        host.go("")
        host.create("Papa")
        devices.move(ana, server, host.room, OTHER_HOSTNAME)
        expect(nickname(ana)).to_have_value("")
        ana.action("players").click()
        face(ana, "Ana").click()
        number = shown(ana, "[data-claim]").inner_text()
        host.sees(f"Is Ana at the device that shows {number}?")
        host.action("grant-claim").click()
        expect(host.action("grant-claim")).to_have_count(0)
        ana.sees("Welcome back, Ana!")
        ana.wait_for("lobby")
        ana.action("join").click()
        host.sees("Ana")
        host.page.goto("about:blank")
        ana.go("")
        expect(ana.page.locator("[data-profile]")).to_have_count(0)
        assert_is_known(ana, animal)


def test_three_children_on_one_tablet(devices, evening):
    children = ["Ana", "Bo", "Cy"]
    with evening() as server:
        tablet = devices.open(server, "", TABLET)
        tablet.action("one-device").click()
        tablet.page.get_by_role("button", name="More players").click()
        for name, field in zip(children, tablet.page.locator("dialog input").all(), strict=True):
            field.fill(name)
        animal = tablet.page.locator("dialog .avatar-button").last
        before = animal.text_content()
        animal.click()
        expect(animal).not_to_have_text(before)
        tablet.action("seat-guests").click()
        tablet.wait_for("lobby")
        start_game(server, tablet, "1 2 3 4")
        tablet.turn()
        for seat in (1, 0, 2):
            tablet.slap(seat)
        tablet.wait_for("over")
        winner = children[tablet.scores.index(1)]
        tablet.go("#/solo")
        play_as(tablet, "Bo")
        tablet.action("daily").click()
        skip_cards(tablet, 10)
        tablet.go("#/solo")
        shown(tablet, "[data-daily=finished]")
        play_as(tablet, "Cy")
        shown(tablet, "[data-daily=open]")
        tablet.action("daily").click()
        skip_cards(tablet, 10)
        tablet.sees("of 2")
        tablet.page.goto("about:blank")
        port = server.port

    with evening(tablet, port=port) as server:
        tablet.go("")
        expect(nickname(tablet)).to_have_value("Cy")
        tablet.action("one-device").click()
        expect(tablet.page.locator("dialog [aria-pressed=true]")).to_have_text(children)
        tablet.go("#/progress")
        shown(tablet, ".progress")
        for name, games in zip(children, (1, 2, 2), strict=True):
            play_as(tablet, name)
            totals = [str(games), str(int(name == winner)), re.compile("%"), str(games - 1)]
            expect(tablet.page.locator(".progress-totals dd")).to_have_text(totals)
        eventually(lambda: cookie_leads_with_who_plays(tablet))

    with evening(tablet) as server:
        devices.move(tablet, server)
        expect(tablet.page.locator("[data-profile]")).to_have_count(3)
        expect(nickname(tablet)).to_have_value("Cy")


def test_a_card_adds_a_player_to_a_phone_where_she_had_begun_again(devices, server):
    devices.allow("404")
    store_run(server, "Ana", "daily"), store_run(server, "Ana again")
    old, new = open_as(devices, server, "Ana", "#/players"), open_as(devices, server, "Ana again", "")
    nickname(new).fill("ana")
    asked = []
    for device in (old, new):
        device.page.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    lost = recovery_code(old)
    old.action("replace-card").click()
    old.action("confirm").click()
    expect(old.page.locator("[data-card]")).not_to_have_text(lost)
    code = shown(old, "[data-card]").inner_text()
    shown(old, "[data-qr]")

    new.go(f"#/card/{lost}")
    new.action("use-card").click()
    new.sees("no card with that code")
    new.page.locator("input[name=card]").fill(f"Mine: {old.root}#/card/{code}. Keep it!")
    new.action("use-card").click()
    new.sees("Are these one person?")
    new.action("confirm").click()
    shown(new, ".home")
    expect(new.page.locator("[data-profile]")).to_have_count(0)
    for device in (new, old):
        has_games(device, 2)
    assert not [url for url in asked if code in url]


def test_a_removed_player_stays_off_the_device_and_a_guest_meets_none_of_it(devices, server):
    tablet = devices.open(server, "#/players")
    nickname(tablet).fill("Ana")
    with tablet.page.expect_response("**/device/profiles"):
        add_players(tablet, "Bo")
    tablet.action("more-profile").click()
    tablet.action("remove-profile").click()
    with tablet.page.expect_response("**/device/profiles"):
        tablet.action("confirm").click()
    tablet.page.evaluate("localStorage.clear()")
    tablet.go("")
    expect(nickname(tablet)).to_have_value("Ana")
    expect(tablet.page.locator("[data-profile]")).to_have_count(0)

    guest = devices.open(server, tablet.create().room)
    shown(guest, ".join-form")
    expect(guest.page.locator(".join-form").locator("a, button")).to_have_count(2)


@pytest.mark.parametrize(("version", "others"), [(1, []), (2, ["Zoé"])])
def test_released_settings_become_profiles_with_nothing_lost(devices, evening, version, others):
    text = (FIXTURES / f"browser-settings-{version}.json").read_text("utf-8")
    stored = json.loads(text)
    with evening() as server:
        store_run(server, "Íñigo", key=stored["historyKey"])
        phone = devices.open(server, "healthz")
        phone.page.evaluate("(text) => { localStorage.tornaloco = text }", text)
        phone.go("#/players")
        shown(phone, ".players-page")
        kept = phone.page.evaluate("JSON.parse(localStorage.tornaloco)")
        assert {name for name in stored if kept[name] != stored[name]} <= {"version", "agreed", "others"}
        phone.page.goto("about:blank")
    with evening(phone) as server:
        devices.move(phone, server, "#/players")
        expect(phone.page.locator(".players-here [data-profile]")).to_have_text(["Íñigo", *others])
        found = phone.page.evaluate("JSON.parse(localStorage.tornaloco)")
        for name in ("historyKey", "nickname", "avatar", "botLevel", "learned", "relaxed"):
            assert found[name] == stored[name]
        has_games(phone, 1)
