"""The Tornado cards, which each game generates from its seed."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import permutations, product
from random import Random

from tornaloco.rules.cards.rapido import CARDS, FACES_OF, Colour, Sequence
from tornaloco.rules.cards.spices import PRINTED_SPICES, Spice
from tornaloco.rules.cards.tornado import Tornado
from tornaloco.rules.ruleset import Faces, Ruleset

SPIRALS_BY_LENGTH = {1: 2, 2: 6, 3: 10, 4: 14}
BACKS_PER_SPICE = 6
PEDROS = tuple(Tornado(pedro=colour) for colour in Colour)
BOX_CARDS = len(PEDROS) + sum(SPIRALS_BY_LENGTH.values())

_FACES: dict[Faces, slice] = {"both": slice(2), "numbers": slice(1), "pictures": slice(1, 2)}


@dataclass(frozen=True, slots=True)
class BoxCard:
    """A whole Tornado card: its front in the notation, its back, and how its spiral is drawn."""

    front: str
    back: Spice | None
    angle: int
    clockwise: bool


@cache
def spirals(length: int, faces: Faces = "both") -> list[Sequence]:
    shown: list[Sequence] = [FACES_OF[card][_FACES[faces]] for card in CARDS]
    return [images for cards in permutations(shown, length) for images in product(*cards)]


@lru_cache(maxsize=32)
def allowed_fronts(rules: Ruleset) -> dict[Tornado, float]:
    """Each different card that the rules allow, with no sombrero, and how likely a box is to hold it."""
    fronts = dict.fromkeys(PEDROS if rules.pedro else (), 1.0)
    for length in range(rules.images[0], rules.images[1] + 1):
        found = spirals(length, rules.faces)
        fronts |= dict.fromkeys(map(Tornado, found), SPIRALS_BY_LENGTH[length] / len(found))
    return fronts


def may_repeat(rules: Ruleset, cards: int) -> bool:
    """Whether the rules allow too few different cards for the deck, and one more to replace a void one."""
    return len(allowed_fronts(rules)) <= cards


def spiral_card(images: Sequence, spicy: bool, rng: Random) -> Tornado:
    wearer = rng.choice(images)
    return Tornado(images, wearer if spicy else None)


def print_card(front: Tornado, back: Spice | None, rng: Random) -> BoxCard:
    return BoxCard(str(front), back, rng.randrange(360), rng.random() < 0.5)


def draw_front(rules: Ruleset, rng: Random, unlike: Collection[Tornado]) -> Tornado:
    """One more card, in the box's own proportions."""
    taken = {front.bare for front in unlike}
    others = {front: chance for front, chance in allowed_fronts(rules).items() if front not in taken}
    (front,) = rng.choices(list(others), list(others.values()))
    return front if front.pedro else spiral_card(front.images, rules.spicy, rng)


def shuffled_box(seed: int, rules: Ruleset, cards: int) -> list[BoxCard]:
    """Enough for a deck of this many cards, and all different unless `may_repeat`.

    Released game files hold their seeds, so under the printed rules no draw here may change or move.
    """
    rng, different = Random(seed), len(allowed_fronts(rules))
    fronts = list(PEDROS) if rules.pedro else []
    for length in range(rules.images[0], rules.images[1] + 1):
        found = spirals(length, rules.faces)
        drawn = rng.sample(found, min(SPIRALS_BY_LENGTH[length], len(found)))
        fronts += [spiral_card(images, rules.spicy, rng) for images in drawn]
    while len(fronts) < min(BOX_CARDS, different):
        fronts.append(draw_front(rules, rng, unlike=fronts))
    rng.shuffle(fronts)
    while len(fronts) < cards + (different > cards):
        # All the different cards come before any comes again.
        latest = fronts[-(len(fronts) % different or 1) :]
        fronts.append(draw_front(rules, rng, unlike=latest))
    backs = _backs(rules, len(fronts), rng)
    return [print_card(front, back, rng) for front, back in zip(fronts, backs, strict=False)]


def _backs(rules: Ruleset, count: int, rng: Random) -> list[Spice | None]:
    """A plain game's backs keep their symbols, which it ignores."""
    symbols = dict.fromkeys([*PRINTED_SPICES, *rules.spices])
    backs = [spice if spice in rules.spices or not rules.spicy else None for spice in symbols]
    backs *= BACKS_PER_SPICE
    backs += [None] * (max(count, BOX_CARDS) - len(backs))
    rng.shuffle(backs)
    return backs
