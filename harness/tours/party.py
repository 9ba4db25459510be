"""The party screens."""

from playwright.sync_api import expect

from harness.browser.backstage import in_room, start_game
from harness.browser.chromium import LAPTOP, TABLET, TV
from harness.tours.house_rules import under_house_rules
from harness.tours.scenes import dialog, shown
from tornaloco.rules.cards.moves import Move

AWKWARD_NAMES = ["Maximiliana-Wilhelmina von Überlänge XIV", "ليلى", "Ζωή 🌸", "Ana"]


def _rename_bots(server, code, names):
    def rename(state):
        for seat, name in zip(
            [seat for seat in state.seating.seats.values() if seat.bot], names, strict=True
        ):
            seat.name = name

    in_room(server, code, rename)


def arriving(devices, server, **options):
    ana = devices.open(server, **options)
    yield "home", shown(ana, ".home")
    yield from dialog(ana, "settings", "settings")
    yield from dialog(ana, "play-options", "play-options")
    yield from dialog(ana, "one-device", "one-device")
    ana.create("Ana").add_bots("gentle")
    bo = devices.open(server, ana.room, **options)
    shown(bo, ".share-qr svg")
    yield "join", bo.page
    bo.join("Bo")
    yield "lobby", shown(ana, ".share-qr svg")
    devices.allow("404")
    bo.go("r/BB2BB2")
    yield "unknown-room", shown(bo, ".notice .button")


def playing(devices, server, **options):
    """Six sides with awkward names, a table screen, and a spicy game."""
    ana = devices.open(server, **options).create("Ana")
    bo = devices.open(server, ana.room, LAPTOP, **options).join("Bo")
    tv = devices.open(server, f"{ana.room}/table", TV, **options)
    ana.add_bots("gentle", "quick", "gentle", "gentle")
    _rename_bots(server, ana.code, AWKWARD_NAMES)
    ana.page.locator("input[value=spicy]").check()
    yield "table-lobby", shown(tv, ".share-qr svg")
    start_game(server, ana, "2 1^ 3 4", ("skull^ 1 cactus", "sombrero"), "pedro:green")
    yield "turning", ana.page
    ana.turn()
    bo.wait_for("race")
    bo.move(Move("flip", 3), keys=True)
    yield "race", shown(ana, ".landed > span")
    bo.slap()
    ana.solve()
    ana.slap()
    ana.wait_for("turning")
    yield "result", shown(ana, ".moment")
    yield "laptop-result", shown(bo, "[data-wrong]")
    yield "table-result", shown(tv, ".moment .caption")
    ana.action("details").click()
    yield "result-details", shown(ana, "dialog .coach")
    ana.action("close").click()
    ana.turn()
    yield "race-spicy", shown(ana, ".spice-banner")
    yield "laptop-race", shown(bo, ".spice-banner")
    yield "table-race", shown(tv, ".spice-banner")
    late = devices.open(server, ana.room, **options)
    yield "latecomer", shown(late, "[data-tornado]")
    late.page.close()
    ana.action("menu").click()
    yield "menu", shown(ana, "dialog .share-qr svg")
    ana.page.locator("input[name=cards_only]").check()
    ana.page.keyboard.press("Escape")
    yield "cards-only", shown(ana, "[data-cards-only]")
    for turner in (None, ana):
        if turner:
            turner.turn()
        ana.solve(keys=True)
        ana.slap()
    yield "podium", shown(ana, ".podium")
    yield "table-podium", shown(tv, ".podium")


def in_teams(devices, server, **options):
    ana = devices.open(server, **options).create("Ana")
    ana.add_bots(*["gentle"] * 4)
    _rename_bots(server, ana.code, AWKWARD_NAMES)
    ana.page.locator("input[name=teams]").check()
    ana.action("shuffle").first.click()
    ana.page.locator(".options summary").click()
    expect(ana.page.locator("select[name^=delay]")).to_have_count(2)
    yield "teams", shown(ana, ".share-qr svg")
    in_room(
        server, ana.code, lambda state: state.seating.head_starts.fix(state.seating.seats[1].team, 150_000)
    )
    start_game(server, ana, "2 1 3 4", "1 2")
    ana.slap()
    yield "head-start", shown(ana, ".held-back-row")
    ana.action("menu").click()
    shown(ana, "dialog")
    ana.action("pause").click()
    yield "paused", shown(ana, ".paused")
    yield from dialog(ana, "to-lobby", "abandon")


def coming_and_going(devices, server, **options):
    """A TV knocks at a locked room, and a player is removed from a game in which the others tie."""
    ana = devices.open(server, **options).create("Ana")
    ana.add_bots(*["gentle"] * 5)
    yield from dialog(ana, "rename", "rename")
    ana.page.locator(".options summary").click()
    ana.page.locator("input[name=locked]").check()
    tv = devices.open(server, f"{ana.room}/table", TV, **options)
    yield "table-knocking", shown(tv, ".waiting p")
    shown(ana, ".question")
    yield "knock", ana.page
    ana.page.locator(".question .primary").click()
    start_game(server, ana, "1 2 3 4")
    ana.action("menu").click()
    ana.action("remove").nth(1).click()
    ana.action("confirm").click()
    ana.action("close").click()
    ana.turn()
    yield "side-out", ana.page
    yield "table-side-out", shown(tv, "[data-tornado]")
    ana.slap()
    yield "podium-tie", shown(ana, ".podium")
    yield "table-podium-tie", shown(tv, ".podium")


def round_a_tv(devices, server, **options):
    """A table screen hosts, and fills up."""
    tv = devices.open(server, "", **{"device": TV} | options)
    tv.action("table").click()
    yield "table-empty", shown(tv, ".share-qr svg")
    for count in range(1, 25):
        tv.action("add-bot").click()
        expect(tv.page.locator(".guest")).to_have_count(count)
        if count == 4:
            _rename_bots(server, tv.code, AWKWARD_NAMES)
        if count in (5, 9, 24):
            yield f"table-of-{count}", tv.page
    yield from dialog(tv, "set-up", "table-set-up")
    tv.action("start").click()
    tv.wait_for("race")
    yield "table-teams", shown(tv, ".team-name")


def sharing(devices, server, **options):
    for name, device, players in [
        ("keyboard", LAPTOP, 2),
        ("tablet-two", TABLET, 2),
        ("tablet-three", TABLET, 3),
        ("tablet", TABLET, 4),
    ]:
        shared = seat_at_one_device(devices.open(server, "", device, **options), players)
        start_game(server, shared, "chili 3 cactus", "1 2")
        shared.turn()
        yield name, shared.page
        for seat in range(1, players):
            shared.slap(seat)
        shared.solve(keys=True)
        shared.slap()
        yield f"{name}-result", shown(shared, ".pad[data-mood=turn]")


def seat_at_one_device(player, players):
    player.action("one-device").click()
    shown(player, "dialog")
    for _ in range(players - 2):
        player.page.locator(".stepper button").last.click()
    player.action("seat-guests").click()
    player.wait_for("lobby")
    return player


TOURS = [arriving, playing, in_teams, coming_and_going, round_a_tv, sharing, under_house_rules]
