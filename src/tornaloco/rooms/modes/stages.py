"""Pedro's trail, as data. Stars are stored by a stage's id, so an id never changes; the order may."""

from dataclasses import dataclass, replace

from tornaloco.bots.levels import BotLevel
from tornaloco.protocol.requests import EARNED_AVATARS
from tornaloco.rules.cards.spices import PRINTED_SPICES, Spice
from tornaloco.rules.ruleset import FIRST_GAME, PRINTED, SPICY, Ruleset


@dataclass(frozen=True, slots=True)
class Rival:
    name: str
    avatar: int
    level: BotLevel


def _rival(name: str, animal: str, level: BotLevel) -> Rival:
    return Rival(name, EARNED_AVATARS[animal].number, level)


@dataclass(frozen=True, slots=True)
class Stage:
    """Either some cards to play alone, or a rival to beat under some rules."""

    id: str
    cards: tuple[str, ...] = ()
    spices: tuple[Spice | None, ...] = ()
    """For each of those cards. The first shows on the map."""
    rival: Rival | None = None
    rules: Ruleset = PRINTED
    helped: bool = False
    """Whatever the player's pace."""
    kindly: bool = False
    """A matched rival goes easy."""


_EASY = replace(FIRST_GAME, images=(3, 4), faces="numbers")
_PATIENT = replace(PRINTED, cards=5, everyone_finishes=True)
_TRICKY = replace(_PATIENT, spices=("hand", "reverse"))
PEDRO = _rival("Pedro", "pedro", "fierce")

STAGES = (
    Stage("flip", ("1 2 skull 4", "chicken 2 skull 4", "chicken 2 skull chili"), helped=True),
    Stage("place", ("2 1 3 4", "2 3 1 4", "4 2 3 1"), helped=True),
    Stage("flip_and_place", ("2 chicken 3 4", "2 chicken chili 3", "3 cactus chicken chili"), helped=True),
    Stage("tuck", ("1 2 3", "1 2 skull", "2 1 skull"), helped=True),
    Stage("tato", rival=_rival("Tato", "armadillo", "matched"), rules=_EASY, kindly=True),
    Stage("two_images", ("1 4", "4 cactus", "3 cactus")),
    Stage("one_image", ("3", "chili", "1")),
    Stage("pictures", ("chicken cactus", "cactus skull chicken", "chili cactus skull chicken")),
    Stage("pedro", ("pedro:yellow", "pedro:green", "pedro:red")),
    Stage(
        "rosa",
        rival=_rival("Rosa", "flamingo", "matched"),
        rules=replace(_PATIENT, penalty=False),
        kindly=True,
    ),
    Stage("four_images", ("chili 3 chicken 2", "1 skull cactus 4", "cactus chili 1 3")),
    Stage("iggy", rival=_rival("Iggy", "iguana", "gentle"), rules=_PATIENT),
    Stage("hand", ("2 1 skull 4", "4 skull 2", "chili 1"), ("hand",) * 3),
    Stage("reverse", ("2 1", "1 skull 4", "chili 2 3 chicken"), ("reverse",) * 3),
    Stage("luna", rival=_rival("Luna", "bat", "steady"), rules=_TRICKY),
    Stage("sombrero", ("1^ 2", "3 cactus^ 1", "chili^ 2 3 1"), ("sombrero",) * 3),
    Stage("idle_hat", ("2^ 3", "2^ 4", "1 skull^", "chili 3^"), (None, "sombrero", None, "sombrero")),
    Stage("balam", rival=_rival("Balam", "jaguar", "quick"), rules=replace(PRINTED, cards=7)),
    Stage("every_spice", ("4 cactus^ 1", "skull 2^ chicken", "3 chili^ 2 1"), PRINTED_SPICES[::-1]),
    Stage("storm", rival=PEDRO, rules=SPICY),
)
STAGES_BY_ID = {stage.id: stage for stage in STAGES}
