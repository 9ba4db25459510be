"""Which game is played. Dealing, the room, the record and the judge all read this one value."""

from dataclasses import dataclass, field, fields, replace
from typing import Literal, Self

from tornaloco.rules.cards.rapido import CARDS
from tornaloco.rules.cards.spices import PRINTED_SPICES, SPICES, Spice

CARDS_PER_SIDE = 5
MIN_CARDS = 3
MAX_CARDS = 36
MAX_IMAGES = len(CARDS)

Faces = Literal["both", "numbers", "pictures"]
Scoring = Literal["cards", "time", "points"]
"""What wins: most cards at a table, least time in a solo run, most points in a crowd."""


@dataclass(frozen=True, slots=True)
class Contest:
    """What follows from how a game is scored."""

    min_sides: int
    max_sides: int
    max_team_size: int
    max_moves: int
    """For one side in one round. Far beyond any hand; it bounds the size of a game's file."""
    cards: int | None = None
    """The usual deck, where that does not grow with the sides."""


CONTESTS: dict[Scoring, Contest] = {
    "cards": Contest(min_sides=2, max_sides=6, max_team_size=4, max_moves=500),
    "time": Contest(min_sides=1, max_sides=1, max_team_size=4, max_moves=500, cards=10),
    "points": Contest(min_sides=1, max_sides=100, max_team_size=1, max_moves=80, cards=10),
}


class BadRule(ValueError):
    """A house rule that is out of range. The message names the cause."""


def _switch(printed: bool, changed: str) -> bool:
    """A rule that is on or off. `changed` says what happens when it is not as printed."""
    return field(default=printed, metadata={"changed": changed})


@dataclass(frozen=True, slots=True)
class Ruleset:
    """Every default is as printed. The names are those of a game file's `rules`, so none may change."""

    cards: int | None = None
    """The deck's length, if it is not the usual one."""
    spices: tuple[Spice, ...] = ()
    penalty: bool = _switch(True, "A wrong hand costs nothing.")
    images: tuple[int, int] = (1, MAX_IMAGES)
    """The fewest and the most in a spiral."""
    faces: Faces = "both"
    pedro: bool = _switch(True, "Pedro is left out.")
    everyone_finishes: bool = _switch(False, "A round stays open until everyone has slapped.")
    scoring: Scoring = "cards"

    def __post_init__(self) -> None:
        if self.cards is not None and not MIN_CARDS <= self.cards <= MAX_CARDS:
            raise BadRule(f"a deck has {MIN_CARDS} to {MAX_CARDS} cards, not {self.cards}")
        fewest, most = self.images
        if not 1 <= fewest <= most <= MAX_IMAGES:
            raise BadRule(f"a spiral has 1 to {MAX_IMAGES} images, fewest first, not {fewest} to {most}")
        # In one order, so that equal rules compare equal.
        object.__setattr__(self, "spices", tuple(spice for spice in SPICES if spice in self.spices))

    @property
    def spicy(self) -> bool:
        return bool(self.spices)

    @property
    def contest(self) -> Contest:
        return CONTESTS[self.scoring]

    @property
    def waits_for_everyone(self) -> bool:
        return self.everyone_finishes or self.scoring == "points"

    @property
    def takes_cards_back(self) -> bool:
        return self.penalty and self.scoring != "points"

    @property
    def house_rules(self) -> dict[str, object]:
        """Those that are not as printed, by name."""
        printed = Ruleset(spices=PRINTED_SPICES if self.spicy else (), scoring=self.scoring)
        names = (rule.name for rule in fields(self))
        return {name: getattr(self, name) for name in names if getattr(self, name) != getattr(printed, name)}

    def deck_length(self, sides: int) -> int:
        return self.cards or self.contest.cards or CARDS_PER_SIDE * sides

    def with_deck(self, cards: int, sides: int) -> Self:
        """A deck of the usual length is no house rule."""
        usual = replace(self, cards=None)
        return usual if cards == usual.deck_length(sides) else replace(self, cards=cards)

    def for_a_run(self) -> Self:
        """Without the rules that mean nothing to a lone player, so that like runs have equal rules."""
        alone = replace(self, scoring="time", penalty=True, everyone_finishes=False)
        return alone.with_deck(alone.deck_length(1), 1)


PRINTED = Ruleset()
SPICY = Ruleset(spices=PRINTED_SPICES)
FIRST_GAME = Ruleset(cards=5, penalty=False, images=(1, 2), pedro=False, everyone_finishes=True)

PRESETS = {
    "printed": PRINTED,
    "spicy": SPICY,
    "quick": Ruleset(cards=6),
    "little_ones": replace(FIRST_GAME, cards=8),
}
