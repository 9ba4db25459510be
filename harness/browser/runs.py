"""Playing alone, at a page."""

import json

from playwright.sync_api import expect
from yarl import URL

from harness.browser.chromium import PHONE, root_of
from harness.pasts import key_of
from harness.pocket import SITE_NAME, Site
from tornaloco.rules.cards.moves import Move
from tornaloco.rules.cards.rapido import CARD_OF
from tornaloco.rules.ruleset import CONTESTS

RUN_CARDS = CONTESTS["time"].cards


def open_as(devices, server, name, path, device=PHONE, learned=("tutorial",), **options):
    """The browser of someone whose history a test has stored under this name."""
    prefs = {"nickname": name, "avatar": 1, "historyKey": key_of(name), "learned": learned}
    stored = [{"name": SITE_NAME if isinstance(server, Site) else "tornaloco", "value": json.dumps(prefs)}]
    origins = [{"origin": str(URL(root_of(server)).origin()), "localStorage": stored}]
    return devices.open(server, path, device, storage_state={"origins": origins}, **options)


def shown(player, selector):
    """Wait for something to be on screen, and return it."""
    found = player.page.locator(selector).first
    expect(found).to_be_visible()
    return found


def erase(player):
    """From the progress page."""
    player.action("erase").click()
    player.action("confirm").click()
    shown(player, ".solo-notice")


def answer(player, right=True):
    """Lay the turned card's row by keyboard and slap it. A wrong answer has its first card upside down."""
    player.solve(keys=True)
    if not right:
        top = player.layout().tops[0]
        player.move(Move("flip", CARD_OF[top]), keys=True)
    player.slap()
    expect(player.page.locator("body")).not_to_have_attribute("data-phase", "race")


def give_up(player):
    """Slap the row as it lies, or one flip from there if that would be right."""
    if not player.way():
        player.move(Move("flip", CARD_OF[player.layout().tops[0]]), keys=True)
    player.page.keyboard.press("Space")
    expect(player.page.locator("body")).not_to_have_attribute("data-phase", "race")


def skip_cards(player, count):
    for _ in range(count):
        player.turn()
        give_up(player)


def play_cards(player, count=RUN_CARDS, misses=()):
    for number in range(1, count + 1):
        player.turn()
        answer(player, right=number not in misses)
