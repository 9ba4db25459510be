"""A group that plays every week."""

import io
from contextlib import contextmanager

import pytest
from PIL import Image
from playwright.sync_api import expect

from harness.browser.backstage import PATIENT_PACE
from harness.browser.chromium import LAPTOP
from harness.browser.crowds import found_club, win_a_game
from harness.node import free_port
from harness.pasts import DAY_S, Calendar
from harness.qr import scan
from harness.serving import serving


@pytest.fixture
def evening(tmp_path):
    """The server is started on the same folder and port, ten days after the last time."""
    calendar, port = Calendar(), free_port()

    @contextmanager
    def start(players):
        with serving(
            tmp_path, port=port, seed=calendar.now, pace=PATIENT_PACE, wall_clock=calendar
        ) as server:
            yield server
            for player in players:
                player.page.goto("about:blank")
        calendar.now += 10 * DAY_S

    return start


def open_club(player):
    player.go("")
    player.action("open-club").click()
    expect(player.page.locator(".club-door")).to_be_visible()


def line_of(player, section, name):
    return player.page.locator(f".club-{section} [data-member='{name}']")


def change_of(player, side):
    return int(
        player.page.locator(f".standing:nth-child({side + 1}) [data-change]").get_attribute("data-change")
    )


def test_a_club_over_two_evenings_with_a_restart_between(devices, evening):
    devices.allow("404")  # Home asks after last week's room, which has expired.
    players = []
    with evening(players) as server:
        ana = devices.open(server).create("Ana")
        bo = devices.open(server, ana.room, LAPTOP).join("Bo")
        players += [ana, bo]
        ana.page.locator("input[value=spicy]").check()
        bo.page.locator("input[value=kid]").check()
        ana.page.locator(".options summary").click()
        ana.page.locator("input[name=auto_head_start]").uncheck()
        win_a_game(server, ana, ana, bo)
        link = found_club(bo)
        assert change_of(ana, 0) > 0 > change_of(ana, 1)

    with evening(players) as server:
        open_club(ana)
        ana.sees("Nobody is in the room now.")
        picture = Image.open(io.BytesIO(ana.page.locator("[data-qr]").screenshot()))
        assert scan(picture) == [ana.address(link)]
        ana.action("enter").click()
        ana.wait_for("lobby")
        expect(ana.page.locator("input[value=spicy]")).to_be_checked()
        open_club(bo)
        bo.sees("In the room now: Ana")
        bo.action("enter").click()
        expect(bo.page.locator(".seat", has_text="Bo")).to_contain_text("Kid")
        cy = devices.open(server, link).join("Cy")
        players.append(cy)
        bo.page.locator(".options summary").click()
        bo.page.locator("input[name=auto_head_start]").uncheck()
        win_a_game(server, bo, bo, ana, cy)
        assert change_of(cy, 1) > 0

        open_club(ana)
        expect(line_of(ana, "members", "Bo").locator("[data-tally]")).to_have_attribute("data-tally", "1 1")
        expect(line_of(ana, "ladder", "Ana")).to_contain_text("Provisional: 2 games")
        expect(line_of(ana, "ladder", "Cy")).to_contain_text("Provisional: 1 game")
        expect(ana.page.locator(".club-ladder .chart-dot")).to_have_count(2)
        expect(ana.action("delete-club")).to_have_count(0)
        ana.action("replay").last.click()
        expect(ana.page.locator(".replay-side")).to_have_count(2)


def test_a_newcomer_who_opens_the_link_at_a_podium_sits_down_for_the_rematch(devices, server):
    ana = devices.open(server).create("Ana")
    bo = devices.open(server, ana.room).join("Bo")
    win_a_game(server, ana, ana, bo)
    cy = devices.open(server, found_club(ana)).join("Cy")
    open_club(cy)
    expect(line_of(cy, "members", "Ana")).to_be_visible()


def test_an_outsider_and_a_removed_member_see_nothing_of_it(devices, server):
    devices.allow("404")
    ana = devices.open(server).create("Ana")
    bo, cy = (devices.open(server, ana.room).join(name) for name in ("Bo", "Cy"))
    win_a_game(server, ana, ana, bo, cy)
    room, link = ana.room, found_club(ana)
    open_club(ana)
    page = ana.page.url.removeprefix(ana.root)
    ana.page.locator("input[name=club]").fill("<i>Los Locos")
    ana.action("rename-club").click()
    expect(ana.page.locator(".club-door h2")).to_have_text("<i>Los Locos")
    line_of(ana, "members", "Bo").locator("[data-action=remove]").click()
    ana.action("confirm").click()
    expect(line_of(ana, "members", "Bo")).to_have_count(0)
    bo.sees("You are out of the room")

    for stranger in (devices.open(server), bo):
        for path, words in (link, "no such club"), (page, "no such club"), (room, "This room is a club"):
            stranger.go(path)
            stranger.sees(words)
            assert not any(it in stranger.page.inner_text("body") for it in ("Locos", "Ana", "Cy"))
        stranger.go("")
        expect(stranger.action("solo")).to_be_visible()
        expect(stranger.action("open-club")).to_have_count(0)
    cy.go(link)
    cy.wait_for("lobby")
    cy.sees("<i>Los Locos")

    ana.page.locator("input[name=ladder_hidden]").check()
    expect(ana.page.locator(".club-ladder")).to_have_count(0)
    ana.action("delete-club").click()
    ana.action("confirm").click()
    expect(ana.page.locator(".home")).to_be_visible()
    expect(ana.action("open-club")).to_have_count(0)
    cy.sees("This room blew away")


def test_a_public_servers_leaderboard_name_is_drawn_in_the_players_language(devices, tmp_path):
    port = free_port()
    with serving(tmp_path, port=port, pace=PATIENT_PACE, public_url=f"http://party.test:{port}/") as server:
        ana = devices.open(server, "#/solo", locale="de")
        shown = ana.page.locator(".daily [data-name]")
        expect(shown).to_contain_text("er ")
        expect(ana.page.locator(".daily input[name=nickname]")).to_have_count(0)
        first = shown.inner_text()
        ana.action("redraw").click()
        expect(shown).not_to_have_text(first)
        second = shown.inner_text()
        ana.page.reload()
        expect(shown).to_have_text(second)
        ana.page.goto("about:blank")
