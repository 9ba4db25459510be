"""The players on one device, at a page."""

from playwright.sync_api import expect

from harness.browser.chromium import LAPTOP


def face(player, name):
    """In the open dialog, if there is one."""
    dialogs = player.page.locator("dialog[open]")
    return (dialogs.last if dialogs.count() else player.page).locator(f'[data-profile="{name}"]')


def play_as(player, name):
    face(player, name).click()
    expect(face(player, name)).to_have_attribute("aria-pressed", "true")


def add_players(player, *names):
    """On the players' page. The last is then in use."""
    for name in names:
        player.action("new-profile").click()
        player.page.locator("input[name=guest]").fill(name)
        player.action("add-profile").click()
        expect(player.page.locator("dialog")).to_have_count(0)
        expect(player.page.locator("input[name=nickname]")).to_have_value(name)


def allow_household(devices, server, device=LAPTOP, **options):
    """Returns the page of the server's own computer."""
    host = devices.open(server, "#/players", device, hostname="localhost", **options)
    with host.page.expect_response("**/api/household"):
        host.page.locator("input[name=household]").check()
    return host


def recovery_code(player):
    """On the players' page. The card is left open."""
    player.action("card").click()
    return player.page.locator("[data-card]").get_attribute("data-card")
