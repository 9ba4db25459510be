import re

import pytest
import segno
from playwright.sync_api import expect

from harness.browser.backstage import in_room, start_game
from harness.browser.chromium import LAPTOP, TV
from tests.browser.variations import first_then_exhaustive


def seat_bots(server, host, count):
    """The host adds only the last, and so is told of them all."""
    in_room(
        server, host.code, lambda state: [state.seating.add_bot("gentle", None) for _ in range(count - 1)]
    )
    host.action("add-bot").click()
    expect(host.page.locator("select[name=level]")).to_have_count(count)


def test_a_code_is_accepted_in_any_case_and_with_stray_spaces(devices, server, ana):
    bo = devices.open(server)
    bo.page.get_by_label("Room code").fill(f" {ana.code[:3].lower()} {ana.code[3:]} ")
    bo.join("Bo")
    assert bo.code == ana.code
    ana.sees("2 players")


def test_a_wrong_code_gets_a_friendly_answer(devices, server):
    devices.allow("404")
    bo = devices.open(server)
    bo.page.get_by_label("Room code").fill("BB2BB2")
    bo.action("join").click()
    bo.sees("There is no room with that code.")
    bo.go("r/BB2BB2")
    bo.sees("This room blew away")
    bo.page.get_by_role("link", name="Home").click()
    expect(bo.action("create")).to_be_visible()


def test_a_host_on_localhost_shares_addresses_that_a_phone_can_reach(devices, server, monkeypatch):
    bases = ["http://192.168.1.7:8000/", "http://10.8.0.2:8000/"]
    monkeypatch.setattr("tornaloco.server.http.sharing.lan_urls", lambda *_: bases)
    ana = devices.open(server, "", LAPTOP, hostname="localhost").create()
    expect(ana.page.locator(".share-link")).to_have_text(bases[0] + ana.room)
    ana.page.get_by_text("Other addresses").click()
    ana.page.locator("select[name=address]").select_option(bases[1])
    expect(ana.page.locator(".share-link")).to_have_text(bases[1] + ana.room)

    modules = segno.make_qr(bases[1] + ana.room, error="m").matrix
    drawn = ana.page.locator(".share-qr path").evaluate(
        """(path, size) => Array.from({length: size}, (_, y) =>
          Array.from({length: size}, (_, x) => +path.isPointInFill(new DOMPoint(x + 4.5, y + 4.5))))""",
        len(modules),
    )
    assert drawn == [list(row) for row in modules]


def test_a_host_with_no_network_is_told_so(devices, server):
    ana = devices.open(server, "", LAPTOP, hostname="localhost").create()
    ana.sees("No other device can reach this computer.")
    expect(ana.page.locator(".share-link")).to_have_count(0)


def test_the_link_is_copied_on_plain_http(devices, server):
    ana = devices.open(server, "", LAPTOP).create()
    assert ana.page.evaluate("navigator.clipboard") is None
    ana.action("share").click()
    ana.sees("Copied.")
    link = ana.page.url
    ana.go("")
    ana.page.get_by_label("Your nickname").clear()
    ana.page.get_by_label("Your nickname").press("ControlOrMeta+V")
    expect(ana.page.get_by_label("Your nickname")).to_have_value(link)


def test_help_is_offered_when_nobody_has_come_for_30_seconds(devices, server):
    devices.allow("WebSocket")  # Skipping time also ends the wait for a heartbeat.
    ana = devices.open(server, clock=True)
    ana.create()
    offer = ana.page.get_by_text("Nobody getting in?")
    expect(ana.page.locator(".share-link")).to_be_visible()
    expect(offer).to_have_count(0)
    ana.clock.fast_forward(30_000)
    offer.click()
    for cause in ("firewall", "Guest Wi-Fi", "mobile data"):
        ana.sees(cause)
    devices.open(server, ana.room)
    expect(offer).to_have_count(0)


def test_players_pick_teams_and_the_host_shuffles_them(server, ana, bo):
    ana.page.get_by_role("checkbox", name="Teams").check()
    bo.action("pick-team").first.click()
    expect(ana.page.locator(".team").first).to_contain_text(re.compile("Ana.*Bo"))
    expect(ana.action("start")).to_be_disabled()
    ana.add_bots("gentle", "gentle")
    ana.page.get_by_role("button", name="Shuffle into 4").click()
    expect(bo.page.locator(".team .seats")).to_have_count(4)


def test_the_host_sets_the_options_and_a_guest_only_sees_them(server, ana, bo):
    for player in (ana, bo):
        player.page.get_by_text("Head starts, time and lock").click()
    ana.page.get_by_label("Relaxed pace").check()
    ana.page.get_by_label("Time for each card").select_option("60")
    ana.page.get_by_label("Delay for Ana").select_option("2000")
    expect(bo.page.get_by_role("img", name="Starts 2.0\xa0s after the reveal")).to_be_visible()
    ana.page.get_by_label("Auto head starts").check()
    expect(bo.page.get_by_label("Auto head starts")).to_be_checked()
    expect(bo.page.get_by_label("Auto head starts")).to_be_disabled()
    expect(bo.action("start")).to_have_count(0)
    settings = in_room(server, ana.code, lambda state: state.options)
    assert (settings.relaxed, settings.limit_s) == (True, 60)


def test_whoever_last_ate_something_spicy_turns_the_first_card(ana, bo):
    bo.action("ate-spicy").click()
    expect(ana.page.get_by_role("img", name="Turns the first card")).to_be_visible()
    ana.action("start").click()
    ana.sees("Bo turns the card")
    bo.turn()


def test_a_nickname_stays_text_and_namesakes_are_told_apart(devices, server, ana):
    markup = "<img src=x onerror=alert(1)> $& {name}"
    for name in (markup, "ana"):
        devices.open(server, ana.room).join(name)
    expect(ana.page.locator(".seat .name")).to_have_text(["Ana", markup, "ana\xa0(2)"])
    expect(ana.page.get_by_role("button", name=f"Remove {markup}")).to_be_visible()


def test_a_refusal_is_shown_and_loses_nothing(devices, server, ana):
    bo = devices.open(server, ana.room)
    bo.page.get_by_label("Your nickname").fill("\u200b")
    bo.action("join").click()
    bo.sees("A nickname needs 1 to 40 visible characters.")
    bo.join("Bo")
    ana.sees("2 players")


def test_typing_a_nickname_survives_others_joining(devices, server, ana):
    bo = devices.open(server, ana.room, LAPTOP)
    bo.page.get_by_label("Your nickname").press_sequentially("Bo")
    ana.add_bots("gentle")
    bo.sees("2 players")
    bo.page.keyboard.type("bby")
    bo.page.keyboard.press("Enter")
    ana.sees("Bobby")


@pytest.mark.parametrize("lesson", first_then_exhaustive("tutorial", "rules"))
def test_a_lesson_taken_in_the_lobby_gives_way_to_the_game(ana, bo, lesson):
    bo.action(lesson).click()
    expect(bo.page.locator("dialog[open]")).to_be_visible()
    ana.action("start").click()
    expect(bo.page.locator("dialog")).to_have_count(0)
    expect(bo.page.locator("[data-layout]")).to_have_count(2)


def test_the_rules_and_the_key_map_are_one_press_away_in_a_game(server, ana, bo):
    start_game(server, ana, "1")
    bo.wait_for("turning")
    for player, action, title in [(ana, "rules", "Rules"), (bo, "keys", "Keys")]:
        player.action(action).click()
        expect(player.page.get_by_role("dialog", name=title)).to_be_visible()


def test_a_table_screen_shows_all_24_players_without_scrolling(devices, server, ana):
    seat_bots(server, ana, 23)
    seats = devices.open(server, f"{ana.room}/table", TV).page.locator(".guest")
    expect(seats).to_have_count(24)
    expect(seats.last).to_be_in_viewport(ratio=0.99)


def test_a_new_guest_gets_a_free_avatar_and_sees_the_tutorial_without_scrolling(devices, server, ana):
    seat_bots(server, ana, 10)
    guest = devices.open(server, ana.room, viewport={"width": 320, "height": 568}).join("Bo")
    expect(guest.action("tutorial")).to_be_in_viewport(ratio=1)
    assert (
        in_room(server, ana.code, lambda state: len({seat.avatar for seat in state.seating.seats.values()}))
        == 12
    )


@pytest.mark.parametrize("players", [6, 24])
@pytest.mark.parametrize("device", [TV, LAPTOP], ids=["1080p", "720p"])
def test_a_table_screen_that_hosts_shows_its_code_and_everyone_and_no_menu(devices, server, device, players):
    tv = devices.open(server, "", device)
    tv.action("table").click()
    tv.wait_for("lobby")
    for count in range(players):
        tv.action("add-bot").click()
        expect(tv.page.locator(".guest")).to_have_count(count + 1)
    for part in (".gathering", ".invitation"):
        expect(tv.page.locator(part)).to_be_in_viewport(ratio=0.99)
    expect(tv.page.locator("select")).to_have_count(0)
