"""What a test arranges behind the players' backs: the pace, the bots' skill and the cards."""

from dataclasses import replace

from harness.serving import QUICK_PACE
from tornaloco.bots.levels import Skill
from tornaloco.rules.play.box import BoxCard
from tornaloco.server.http.keys import ROOMS

FOR_EVER_MS = 600_000


def _skill(glance_ms, misread_chance=0.0):
    return Skill(glance_ms, 0, 0, 20, 20, misread_chance=misread_chance, fumble_chance=0)


PATIENT_PACE = replace(
    QUICK_PACE,
    turn_ms=FOR_EVER_MS,
    solo_turn_ms=FOR_EVER_MS,
    grace_ms=1000,
    skills={
        "gentle": _skill(FOR_EVER_MS),
        "steady": _skill(FOR_EVER_MS),
        "quick": _skill(100, misread_chance=1),
        "fierce": _skill(100),
    },
)
"""A card waits for its player to turn it. Gentle and steady bots never move; quick ones misread at once, and
fierce ones are right at once."""


def in_room(server, code, action):
    """Call `action` with the room's state, on the server's own thread."""
    return server.call(lambda app: action(app[ROOMS].running[code].room.state))


def stack_deck(server, code, *cards):
    """Before the first turn, replace the deck. A card is its notation, or that and its spice."""
    fronts, spices = zip(*((card, None) if isinstance(card, str) else card for card in cards), strict=True)
    assert spices[-1] is None, "the last card has no back under it, and so no spice"
    backs = [None, *spices[:-1]]
    deck = [BoxCard(front, back, 40, True) for front, back in zip(fronts, backs, strict=True)]
    in_room(server, code, lambda state: setattr(state.match.game, "deck", deck))


def start_game(server, host, *cards):
    """The host starts a game of these cards, with no hurry, and is to turn the first."""
    in_room(server, host.code, lambda state: setattr(state.options, "limit_s", 300))
    host.action("ate-spicy").first.click()
    host.action("start").click()
    host.wait_for("turning")
    stack_deck(server, host.code, *cards)
