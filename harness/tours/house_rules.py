"""Choosing house rules, and playing under them."""

from playwright.sync_api import expect

from harness.browser.backstage import start_game
from harness.browser.chromium import TV
from harness.browser.runs import shown


def _scene(name, player, selector):
    shown(player, selector)
    return name, player.page


def under_house_rules(devices, server, **options):
    """Every rule is changed, which gives the longest summary."""
    ana = devices.open(server, **options)
    ana.open_play_options()
    ana.page.locator("[name=preset][value=little_ones]").check()
    ana.action("house-rules").click()
    for spice in ("hand", "sombrero", "reverse"):
        ana.page.locator(f"[name=spices][value={spice}]").check()
    ana.page.locator("[name=faces]").select_option("pictures")
    yield _scene("house-rules", ana, "dialog")
    ana.action("done").click()
    expect(ana.page.locator("dialog")).to_have_count(1)
    ana.action("close").click()
    yield _scene("home-house-rules", ana, ".home")
    ana.create("Ana").add_bots("gentle")
    tv = devices.open(server, f"{ana.room}/table", TV, **options)
    yield _scene("lobby-house-rules", tv, ".share-qr svg")
    start_game(server, ana, "skull chili")
    yield _scene("turning-house-rules", ana, ".stage .rules-in-force")
    ana.turn()
    ana.solve(keys=True)
    ana.slap()
    yield _scene("everyone-finishes", ana, ".pad[data-mood=finished]")
    ana.action("move-on").click()
    yield _scene("podium-house-rules", ana, ".podium")
    ana.go("#/solo")
    yield _scene("solo-house-rules", ana, ".sprint-choice.house")
