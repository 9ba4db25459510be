"""What a player must have been shown, to play a card."""

from typing import Literal, get_args

from tornaloco.rules.cards.rapido import CARDS
from tornaloco.rules.cards.spices import Spice, landing_ms
from tornaloco.rules.cards.tornado import Tornado

Lesson = Literal["spiral", "tuck", "pedro", "idle_hat", Spice]
"""`idle_hat` is a sombrero without its symbol, which does nothing."""
LESSONS: tuple[Lesson, ...] = get_args(Lesson)


def lessons_for(card: Tornado, spice: Spice | None) -> list[Lesson]:
    """The card's own first. A spice that changes nothing about this card has none."""
    lessons: list[Lesson] = ["pedro" if card.pedro else "tuck" if len(card.images) < len(CARDS) else "spiral"]
    if spice and (landing_ms(spice) or card.sequence(spice) != card.sequence(None)):
        lessons.append(spice)
    elif card.sombrero:
        lessons.append("idle_hat")
    return lessons
