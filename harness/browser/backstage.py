"""What a test arranges behind the players' backs: the pace, the bots' skill and the cards."""

from dataclasses import replace

from harness import stagehand
from harness.pocket import Site, in_worker
from harness.serving import QUICK_PACE
from tornaloco.bots.levels import Skill
from tornaloco.rooms.state import snapshot
from tornaloco.server.http.keys import ROOMS, SERVICE

FOR_EVER_MS = 600_000


def _skill(glance_ms, misread_chance=0.0):
    return Skill(glance_ms, 0, 0, 20, 20, misread_chance=misread_chance, fumble_chance=0)


PATIENT_PACE = replace(
    QUICK_PACE,
    turn_ms=FOR_EVER_MS,
    solo_turn_ms=FOR_EVER_MS,
    flow_ms=None,
    grace_ms=1000,
    matched=_skill(10 * FOR_EVER_MS),
    skills={
        "gentle": _skill(FOR_EVER_MS),
        "steady": _skill(FOR_EVER_MS),
        "quick": _skill(100, misread_chance=1),
        "fierce": _skill(100),
    },
)
"""A card waits for its player to turn it. Matched, gentle and steady bots never move; quick ones misread
at once, and fierce ones are right at once."""


def _behind(server, function, code, *arguments):
    if isinstance(server, Site):
        return in_worker(server.page_with(code), function, code, *arguments)
    return server.call(lambda app: function(app[SERVICE], code, *arguments))


def in_room(server, code, action):
    """Call `action` with the room's state, on the server's own thread. A site has only a copy to give."""
    if isinstance(server, Site):
        return action(snapshot.load(bytes(_behind(server, stagehand.snapshot_of, code))))
    return server.call(lambda app: action(app[ROOMS].running[code].room.state))


def with_room(server, code, action):
    """The same, with the room itself."""
    return server.call(lambda app: action(app[ROOMS].running[code].room))


def stack_deck(server, code, *cards):
    """Before the first turn, replace the deck. A card is its notation, or that and its spice."""
    fronts, spices = zip(*((card, None) if isinstance(card, str) else card for card in cards), strict=True)
    assert spices[-1] is None, "the last card has no back under it, and so no spice"
    _behind(server, stagehand.set_deck, code, fronts, [None, *spices[:-1]])


def give_lessons(server, code, lesson_ms=FOR_EVER_MS):
    """A test's pace has none. With 0, they stop again."""
    _behind(server, stagehand.set_lesson_ms, code, lesson_ms)


def start_game(server, host, *cards):
    """The host starts a game of these cards, with no hurry, and is to turn the first."""
    _behind(server, stagehand.set_limit, host.code, 300)
    host.action("ate-spicy").first.click()
    host.action("start").click()
    host.wait_for("turning")
    stack_deck(server, host.code, *cards)
