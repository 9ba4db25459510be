"""The screens of crowds and clubs."""

from contextlib import ExitStack

from playwright.sync_api import expect

from harness.browser.crowds import join_crowd, next_card, open_crowd, start_crowd, win_a_game
from harness.pasts import key_of, store_club_games, store_run
from harness.throng import throng
from harness.tours.scenes import dialog, shown


def a_class(devices, server, **options):
    """A hundred players, on a projector of 1280 by 720."""
    teacher = open_crowd(devices, server, **options)
    yield "crowd-empty", shown(teacher, ".share-qr svg")
    pupil = devices.open(server, teacher.room, **options)
    yield "crowd-join", shown(pupil, "[data-action=join]")
    pupil.action("join").click()
    yield "crowd-seated", shown(pupil, "[data-name]")
    language = options.get("locale", "en")[:2]
    with ExitStack() as pupils:
        for players, idle in (range(27), 6), (range(27, 99), 20):
            pupils.enter_context(throng(server, teacher.code, players, idle, language=language))
            expect(teacher.page.locator(".brick")).to_have_count(players.stop + 1)
            yield f"crowd-of-{players.stop + 1}", teacher.page
        yield from dialog(teacher, "set-up", "crowd-set-up")
        start_crowd(server, teacher, "2 1", "skull 1 cactus 4", "pedro:green")
        for card in (1, 2):
            pupil.wait_for("race")
            expect(teacher.page.locator("[data-finished]")).to_have_attribute("data-finished", "73")
            if card == 2:
                yield "crowd-table-race", teacher.page
                yield "crowd-race", pupil.page
            pupil.solve(keys=True)
            pupil.slap()
            expect(teacher.page.locator("[data-finished]")).to_have_attribute("data-finished", "74")
            teacher.action("move-on").click()
            teacher.wait_for("turning")
            if card == 1:
                next_card(teacher)
        yield "crowd-table-result", shown(teacher, ".climber")
        yield "crowd-result", shown(pupil, "[data-ahead]")
        teacher.action("menu").click()
        teacher.action("finish").click()
        teacher.action("confirm").click()
        yield "crowd-table-podium", shown(teacher, ".podium")
        yield "crowd-podium", shown(pupil, ".own-result")
        teacher.action("report").click()
        yield "crowd-report", shown(teacher, "dialog table")


def seven_friends(devices, server, **options):
    """A party outgrows six, and its host plays on in a crowd."""
    ana = devices.open(server, **options).create("Ana")
    ana.add_bots(*["gentle"] * 6)
    yield "seven-offered", shown(ana, ".offers [data-action=crowd]")
    ana.action("crowd").click()
    yield "crowd-host-lobby", shown(ana, ".roster")
    ana.page.locator("input[name=host_paced]").check()
    start_crowd(server, ana, "2 1", "1 2")
    yield "crowd-host-race", shown(ana, "[data-action=move-on]")
    late = join_crowd(devices, server, ana.room, **options)
    yield "crowd-latecomer", shown(late, "[data-tornado]")
    ana.slap()
    ana.action("move-on").click()
    ana.wait_for("turning")
    yield "crowd-wrong", shown(ana, ".crowd-fault")
    yield from dialog(ana, "menu", "crowd-menu")


def a_club(devices, server, **options):
    ana = devices.open(server, **options).create("Ana")
    bo = devices.open(server, ana.room, **options).join("Bo")
    win_a_game(server, ana, ana, bo)
    ana.action("club").click()
    yield "club-founded", shown(ana, "dialog .share-qr svg")
    ana.action("close").click()
    yield "club-podium", shown(ana, "[data-change]")
    ana.action("to-lobby").click()
    yield "club-lobby", shown(ana, ".share-qr svg")
    names = ["Cy", "Maximiliana-Wilhelmina von Überlänge XIV", "ليلى"]
    store_club_games(server, ana.code, {key_of(name): name for name in names}, games=7)
    store_run(server, "Cy", "sprint")
    store_run(server, "Cy", "daily")
    ana.go("")
    yield "club-home", shown(ana, "[data-action=open-club]")
    ana.action("open-club").click()
    shown(ana, ".share-qr svg")
    yield "club", shown(ana, "[data-present='1']")
    devices.allow("404")
    bo.go(f"k/{'0' * 32}")
    yield "club-unknown", shown(bo, ".solo-notice")


TOURS = [a_class, seven_friends, a_club]
