"""The screens that differ in the pocket edition."""

from harness.browser.runs import open_as, shown
from harness.pasts import store_run


def _scene(name, player, selector):
    shown(player, selector)
    return f"pocket-{name}", player.page


def _dialog(name, player, action, selector):
    player.action(action).click()
    yield _scene(name, player, f"dialog {selector}")
    player.page.keyboard.press("Escape")


def with_no_server(devices, site, **options):
    run = store_run(site, "Lola", "daily", misses=[7])
    lola = open_as(devices, site, "Lola", "#/solo", **options)
    yield _scene("solo", lola, "[data-daily=finished]")
    yield from _dialog("leaderboard", lola, "needs-server", "code")
    lola.action("send-challenge").click()
    link = shown(lola, ".share-link").text_content()
    yield _scene("send-challenge", lola, ".share-link")
    lola.page.goto(link[:-9])
    yield _scene("cut-link", lola, ".solo-notice [role=alert]")
    lola.go(f"g/{run}")
    shown(lola, ".replay")
    yield from _dialog("share-replay", lola, "share-replay", "code")
    lola.go("#/progress")
    yield _scene("progress", lola, ".progress")
    lola.go("#/players")
    yield _scene("players", lola, "[data-action=save-backup]")
    lola.page.evaluate("location.hash = ''")
    yield _scene("home", lola, ".home")
    yield from _dialog("join", lola, "join", "code")
    lola.create("Lola").add_bots("gentle")
    yield _scene("lobby", lola, ".invitation")
    yield from _dialog("rooms", lola, "needs-server", "code")
    lola.action("ate-spicy").click()
    lola.action("start").click()
    lola.wait_for("turning")
    yield from _dialog("menu", lola, "menu", ".people")
