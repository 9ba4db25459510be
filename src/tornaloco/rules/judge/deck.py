"""Checking that a recorded deck is one that its rules could deal."""

from collections import Counter

from tornaloco.rules.cards.spices import Spice
from tornaloco.rules.cards.tornado import Tornado
from tornaloco.rules.judge.bad_game import BadGame, in_round
from tornaloco.rules.play.box import (
    BACKS_PER_SPICE,
    BOX_CARDS,
    SPIRALS_BY_LENGTH,
    BoxCard,
    allowed_fronts,
    may_repeat,
)
from tornaloco.rules.play.record import GameRecord
from tornaloco.rules.ruleset import PRINTED


def recorded_deck(record: GameRecord) -> list[BoxCard]:
    deck: list[BoxCard] = []
    dealt: Counter[str] = Counter()
    before = None
    for number, played in enumerate(record.rounds, start=1):
        with in_round(number):
            card = Tornado.parse(played.card)
            if card.sombrero and not record.rules.spicy:
                raise BadGame("wrong_deck", "a plain game has no sombreros")
            if card.bare not in allowed_fronts(record.rules):
                raise BadGame("wrong_deck", f"the game's rules do not deal '{card}'")
            if record.rules.scoring != "time":  # A run may be a drill, which has a deck of its own.
                _take_from_the_box(_most_of(card, played.back, record), dealt)
                if may_repeat(record.rules, record.cards) and card.bare == before:
                    raise BadGame("wrong_deck", f"'{card}' comes twice in a row")
        deck.append(BoxCard(str(card), played.back, played.angle, played.clockwise))
        before = card.bare
    return deck


def _most_of(card: Tornado, back: Spice | None, record: GameRecord) -> dict[str, int]:
    """Each kind that the card is, and how many of that kind the game's box holds."""
    most = {} if may_repeat(record.rules, record.cards) else {f"card '{card}'": 1}
    deals_any_card = len(allowed_fronts(record.rules)) == len(allowed_fronts(PRINTED))
    if deals_any_card and record.cards < BOX_CARDS and (length := len(card.images)):
        most[f"spirals of length {length}"] = SPIRALS_BY_LENGTH[length]
    if back:
        most[f"cards with the {back} on the back"] = BACKS_PER_SPICE
    return most


def _take_from_the_box(most: dict[str, int], dealt: Counter[str]) -> None:
    for kind, count in most.items():
        dealt[kind] += 1
        if dealt[kind] > count:
            raise BadGame("wrong_deck", f"the box has only {count} {kind}")
