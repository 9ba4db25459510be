"""On a shared device, a game goes into the history of the child who played it."""

import pytest
from playwright.sync_api import expect

from harness.browser.backstage import give_lessons, in_room, stack_deck, start_game
from harness.browser.profiles import add_players, face, play_as, recovery_code
from harness.browser.runs import erase, open_as, shown, skip_cards
from harness.pasts import store_run
from tests.wire import eventually


def nickname(player):
    return player.page.locator("input[name=nickname]")


def names_on(player):
    return player.page.locator("main [data-profile]")


def has_games(player, **counts):
    player.go("#/progress")
    for name, count in counts.items():
        shown(player, ".progress, .solo-notice")
        play_as(player, name)
        expect(player.page.locator(".progress-totals dd").first).to_have_text([str(count)] * bool(count))


def win_a_game(server, host, winner):
    start_game(server, host, "1 2 3 4")
    host.turn()
    winner.wait_for("race")
    winner.slap()
    host.wait_for("over")


@pytest.fixture
def tablet(devices, server):
    """Ana has played once and is in use. Bo is on the device too."""
    store_run(server, "Ana")
    tablet = open_as(devices, server, "Ana", "#/players")
    add_players(tablet, "Bo")
    play_as(tablet, "Ana")
    tablet.action("play-as").click()
    shown(tablet, ".home")
    return tablet


@pytest.mark.either_host
def test_a_typed_name_picks_a_known_player_and_offers_a_new_one(tablet):
    nickname(tablet).fill("bo")
    nickname(tablet).blur()
    expect(face(tablet, "Bo")).to_have_attribute("aria-pressed", "true")
    play_as(tablet, "Ana")
    nickname(tablet).fill("Cy")
    tablet.action("someone-else").click()
    expect(names_on(tablet)).to_have_text(["Ana", "Bo", "Cy"])
    has_games(tablet, Cy=0, Ana=1)


@pytest.mark.either_host
def test_each_child_has_their_own_lessons(tablet, server):
    for name, lessons in [("Ana", 1), ("Ana", 0), ("Bo", 1)]:
        tablet.go("")
        play_as(tablet, name)
        tablet.create(name).add_bots("gentle")
        start_game(server, tablet, "pedro:red", "1")
        give_lessons(server, tablet.code)
        tablet.slap()
        shown(tablet, "[data-lesson=pedro]" if lessons else "[data-tornado]")


def test_a_seat_passes_to_the_child_who_opens_the_link_and_the_podium_keeps_its_winner(
    devices, server, tablet
):
    papa = devices.open(server).create("Papa")
    tablet.go(papa.room)
    tablet.action("join").click()
    papa.sees("Ana")
    win_a_game(server, papa, tablet)
    tablet.go("")
    play_as(tablet, "Bo")
    tablet.go(papa.room)
    tablet.wait_for("over")
    eventually(lambda: in_room(server, papa.code, lambda state: 3 in state.seating.seats))
    tablet.sees("Victory for Ana!")
    papa.action("to-lobby").click()
    papa.sees("Bo")
    win_a_game(server, papa, tablet)
    has_games(tablet, Ana=2, Bo=1)


@pytest.mark.either_host
def test_a_seat_that_is_given_a_siblings_name_is_theirs(tablet, server):
    tablet.create("Ana").add_bots("gentle")
    tablet.action("rename").click()
    nickname(tablet).fill("Bo")
    nickname(tablet).press("Enter")
    tablet.sees("Bo")
    tablet.action("ate-spicy").last.click()
    tablet.action("start").click()
    tablet.wait_for("turning")
    stack_deck(server, tablet.code, "1 2 3 4")
    tablet.turn()
    tablet.slap()
    tablet.wait_for("over")
    has_games(tablet, Ana=1, Bo=1)


@pytest.mark.either_host
def test_a_daily_try_puts_its_own_player_to_use(tablet):
    tablet.go("#/solo")
    tablet.action("daily").click()
    skip_cards(tablet, 9)
    run = tablet.room
    tablet.go("")
    play_as(tablet, "Bo")
    tablet.go(run)
    skip_cards(tablet, 1)
    tablet.sees("1-day streak")
    has_games(tablet, Ana=2, Bo=0)


def test_erasing_names_its_player_whoever_another_tab_picks(tablet, server):
    tablet.go("#/progress")
    tablet.action("erase").click()
    tablet.sees("Erase the history of Ana?")
    other = tablet.page.context.new_page()
    other.goto(tablet.root)
    other.locator("[data-profile=Bo]").click()
    shown(tablet, ".solo-notice")
    tablet.action("confirm").click()
    expect(other.locator("[data-profile=Ana]")).to_have_count(0)
    expect(other.locator("[data-profile=Bo]")).to_be_visible()


def test_a_device_that_is_behind_does_not_bring_an_erased_name_back(devices, server, tablet):
    phone = open_as(devices, server, "Ana", "#/progress")
    erase(phone)
    with tablet.page.expect_response("**/api/profile"):
        tablet.page.locator("input[value=kid]").check()
    phone.go("")
    expect(phone.page.locator("input[value=kid]")).to_be_checked()
    expect(nickname(phone)).to_have_value("")


def test_a_player_who_is_found_after_sitting_down_has_that_seats_games(devices, server):
    store_run(server, "Ana")
    code = recovery_code(open_as(devices, server, "Ana", "#/players"))
    phone = devices.open(server).create("Ana")
    phone.add_bots("gentle")
    room = phone.room
    phone.go(f"#/card/{code}")
    phone.action("use-card").click()
    shown(phone, ".home")
    phone.go(room)
    win_a_game(server, phone, phone)
    phone.go("#/progress")
    expect(phone.page.locator(".progress-totals dd").first).to_have_text("2")
