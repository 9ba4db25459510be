"""A drill's deck: one kind of card, over and over."""

from random import Random

from tornaloco.rules.cards.kinds import LENGTH_KINDS, Kind
from tornaloco.rules.cards.spices import PRINTED_SPICES, SPICES, Spice
from tornaloco.rules.play.box import PEDROS, BoxCard, print_card, spiral_card, spirals
from tornaloco.rules.play.game import Game
from tornaloco.rules.ruleset import Ruleset

_SPICY_LENGTHS = [2, 3, 4]


def drill_rules(kind: Kind) -> Ruleset:
    spice = _spice_of(kind)
    return Ruleset(spices=(*PRINTED_SPICES, spice) if spice else ()).for_a_run()


def deal_drill(seed: int, kind: Kind) -> Game:
    rng, rules, back = Random(seed), drill_rules(kind), _spice_of(kind)
    cards = rules.deck_length(1)
    lengths = [length for length, its_kind in LENGTH_KINDS.items() if its_kind == kind] or _SPICY_LENGTHS
    box: list[BoxCard] = []
    while len(box) < 2 * cards:
        if kind == "pedro":
            front = rng.choice(PEDROS)
        else:
            front = spiral_card(rng.choice(spirals(rng.choice(lengths))), rules.spicy, rng)
        if not box or box[-1].front != str(front):
            box.append(print_card(front, back, rng))
    return Game.with_deck(seed, 1, rules, box[:cards], box[cards:], last_back=back)


def _spice_of(kind: Kind) -> Spice | None:
    return next((spice for spice in SPICES if spice == kind), None)
