"""The screens for the players on a device, and for coming back to one."""

from harness.browser.profiles import add_players, allow_household, face
from harness.browser.runs import open_as, shown
from harness.pasts import store_run
from harness.tours.party import AWKWARD_NAMES
from harness.tours.solo import dialog, scene


def sharing_a_device(devices, server, **options):
    store_run(server, "Lola")
    lola = open_as(devices, server, "Lola", "#/players", **options)
    yield from dialog("new-profile", lola, "new-profile", "input")
    add_players(lola, AWKWARD_NAMES[0], "Bo")
    lola.action("more-profile").click()
    yield scene("players", lola, "[data-action=erase]")
    yield from dialog("recovery-card", lola, "card", ".share-qr svg")
    yield from dialog("join-profiles", lola, "join-profiles", ".faces")
    lola.action("play-as").click()
    yield scene("home-shared", lola, ".home .faces")
    face(lola, "Lola").click()
    lola.page.locator("input[name=nickname]").fill("Cy")
    yield scene("someone-else", lola, "[data-action=someone-else]")
    yield from dialog("one-device-again", lola, "one-device", ".faces")


def at_a_new_address(devices, server, **options):
    for name in ["Lola", *AWKWARD_NAMES[:2], "Bo"]:
        store_run(server, name)
    host = allow_household(devices, server, **options)
    phone = devices.open(server, "#/players", **options)
    devices.allow("422")
    phone.page.locator("input[name=card]").fill("1234")
    phone.action("use-card").click()
    shown(phone, ".players-trouble:not(:empty)")
    yield scene("household", phone, "[data-household]")
    phone.go("#/card/DP2H-C9TM-9RK6-CM2X-W9KP-2SM7")
    yield scene("card-link", phone, ".players-card")
    phone.go("#/players")
    face(phone, "Lola").click()
    yield scene("claim-waiting", phone, "[data-claim]")
    host.page.locator("main").evaluate(
        "(main) => main.replaceChildren(main.querySelector('h1'))"
    )  # It is meant to lie over the screen.
    yield scene("claim-at-the-host", host, "[data-action=grant-claim]")


TOURS = [sharing_a_device, at_a_new_address]
