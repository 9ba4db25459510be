"""A child's screens: the first game, lessons, help, a family table and the trail."""

from playwright.sync_api import expect

from harness.browser.backstage import give_lessons, stack_deck, start_game
from harness.browser.chromium import TABLET, TV
from harness.browser.runs import answer, open_as, play_cards, shown
from harness.pasts import store_stars
from harness.tours.party import seat_at_one_device
from harness.tours.solo import scene


def first_game(devices, server, **options):
    child = devices.open(server, **options)
    child.page.locator("input[value=little_kid]").check()
    child.action("solo").click()
    child.wait_for("turning")
    stack_deck(server, child.code, "chili 2", "3")
    yield scene("first-turn", child, "[data-pointed]")
    child.turn()
    yield scene("first-race", child, ".gesture")
    child.solve(keys=True)
    yield scene("first-slap", child, "[data-pointed]")
    child.slap()
    child.wait_for("turning")
    yield scene("first-result", child, ".moment")
    play_cards(child, 1)
    yield scene("first-podium", child, "[data-pointed]")


def lessons(devices, server, **options):
    for name, card, known in [
        ("spiral", "1 2 3 4", []),
        ("pedro", "pedro:red", []),
        ("sombrero", ("3^ 4", "sombrero"), ["tuck"]),
    ]:
        child = open_as(devices, server, "Lola", "", learned=known, **options).create("Lola")
        child.add_bots("gentle")
        child.page.locator("input[value=spicy]").check()
        start_game(server, child, card, "1")
        give_lessons(server, child.code)
        child.slap()
        yield scene(f"lesson-{name}", child, f"[data-lesson={name}]")


def family_table(devices, server, **options):
    parent = devices.open(server, **options).create("Ana")
    child = devices.open(server, parent.room, **options).join("Bo")
    tv = devices.open(server, f"{parent.room}/table", TV, **options)
    child.page.locator("input[value=little_kid]").check()
    yield scene("guest-pace", child, ".badge.finger")
    yield scene("family-lobby", parent, "[data-action=everyone-finishes]")
    yield scene("table-family", tv, ".badge.finger")
    parent.action("together").click()
    expect(parent.page.locator(".team")).to_have_count(3)
    start_game(server, parent, "1 2 3 4")
    parent.turn()
    parent.slap()
    yield scene("together-podium", child, ".own-feats")
    tablet = seat_at_one_device(devices.open(server, "", TABLET, **options), 3)
    for pace in ("kid", "little_kid"):
        tablet.action("pace").nth(1).click()
        expect(tablet.page.locator(f".pace-button [data-key$=' {pace}']")).to_have_count(1)
    start_game(server, tablet, "chili 3 cactus")
    tablet.turn()
    yield scene("tablet-help", tablet, ".gesture")
    tablet.solve(1, keys=True)
    tablet.slap(1)
    yield scene("family-podium", tablet, "[data-action=easier]")


def on_the_trail(devices, server, **options):
    store_stars(server, "Lola", [3, 3, 2, 1, 2, 2])
    lola = open_as(devices, server, "Lola", "#/trail", **options)
    yield scene("trail", lola, "[data-pointed]")
    shown(lola, "[data-pointed]").click()
    play_cards(lola, 3, misses=[2])
    yield scene("stage-end", lola, "[data-action=wear]")
    lola.action("next-stage").click()
    for _ in range(3):
        lola.turn()
        answer(lola, right=False)
    yield scene("stage-end-missed", lola, "[data-action=easier]")


TOURS = [first_game, lessons, family_table, on_the_trail]
