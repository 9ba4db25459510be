"""The 36 Tornado cards, which each game generates from its seed."""

from dataclasses import dataclass
from functools import cache
from itertools import permutations, product
from random import Random

from tornaloco.rules.cards.rapido import CARDS, FACES_OF, Colour
from tornaloco.rules.cards.spices import Spice
from tornaloco.rules.cards.tornado import Sequence, Tornado

SPIRALS_BY_LENGTH = {1: 2, 2: 6, 3: 10, 4: 14}
BACKS_PER_SPICE = 6
PEDROS = tuple(Tornado(pedro=colour) for colour in Colour)


@dataclass(frozen=True, slots=True)
class BoxCard:
    """A whole Tornado card: its front in the notation, its back, and how its spiral is drawn."""

    front: str
    back: Spice | None
    angle: int
    clockwise: bool


@cache
def spirals(length: int) -> list[Sequence]:
    return [
        images for cards in permutations(CARDS, length) for images in product(*(FACES_OF[c] for c in cards))
    ]


def spiral_card(images: Sequence, spicy: bool, rng: Random) -> Tornado:
    wearer = rng.choice(images)
    return Tornado(images, wearer if spicy else None)


def print_card(front: Tornado, back: Spice | None, rng: Random) -> BoxCard:
    return BoxCard(str(front), back, rng.randrange(360), rng.random() < 0.5)


def shuffled_box(seed: int, spicy: bool) -> list[BoxCard]:
    rng = Random(seed)
    fronts = list(PEDROS)
    for length, count in SPIRALS_BY_LENGTH.items():
        fronts += [spiral_card(images, spicy, rng) for images in rng.sample(spirals(length), count)]
    backs: list[Spice | None] = [*Spice] * BACKS_PER_SPICE
    backs += [None] * (len(fronts) - len(backs))
    rng.shuffle(fronts)
    rng.shuffle(backs)
    return [print_card(front, back, rng) for front, back in zip(fronts, backs, strict=True)]
