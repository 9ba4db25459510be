"""The steps that tests and tours of crowds and clubs share."""

from playwright.sync_api import expect

from harness.browser.backstage import in_room, stack_deck, start_game, with_room
from harness.browser.chromium import LAPTOP


def open_crowd(devices, server, **options):
    """A teacher's projector, in the lobby of a crowd whose cards wait for her."""
    teacher = devices.open(server, "", **{"device": LAPTOP} | options)
    teacher.action("crowd").click()
    teacher.wait_for("lobby")
    set_up(teacher, "host_paced")
    return teacher


def set_up(teacher, *switches):
    teacher.action("set-up").click()
    for name in switches:
        teacher.page.locator(f"input[name={name}]").check()
    teacher.action("close").click()


def join_crowd(devices, server, path, **options):
    pupil = devices.open(server, path, **options)
    pupil.action("join").click()
    expect(pupil.action("join")).to_have_count(0)
    return pupil


def name_of(pupil):
    return pupil.page.locator("[data-name]").inner_text()


def start_crowd(server, teacher, *cards):
    """A crowd's first card turns by itself, so it is stacked while the game is paused."""

    def pause_the_next_game(room):
        start = room.referee.start
        room.referee.start = lambda: (start(), room.referee.pause(True))

    in_room(server, teacher.code, lambda state: state.options.choose_limit(300))
    with_room(server, teacher.code, pause_the_next_game)
    teacher.action("start").click()
    expect(teacher.action("resume")).to_be_visible()
    with_room(server, teacher.code, lambda room: vars(room.referee).pop("start"))
    stack_deck(server, teacher.code, *cards)
    teacher.action("resume").click()
    next_card(teacher)


def next_card(teacher):
    teacher.wait_for("turning")
    teacher.action("next-card").click()
    teacher.wait_for("race")


def win_a_game(server, host, winner, *losers):
    """Of one card. Afterwards every page is at the podium."""
    start_game(server, host, "2 1")
    host.turn()
    for loser in losers:
        loser.wait_for("race")
    winner.wait_for("race")
    winner.solve(keys=True)
    for player in (winner, *losers):
        player.slap()
    for player in (winner, *losers):
        player.wait_for("over")


def found_club(player):
    """From a podium. Returns the club's link, as a path."""
    player.action("club").click()
    link = player.page.locator("dialog .share-link span").inner_text()
    player.action("close").click()
    return link
