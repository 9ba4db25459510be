"""The four levels. docs/bots.md says what they come to in play."""

from dataclasses import dataclass
from typing import Literal

from tornaloco.rules.cards.spices import Spice
from tornaloco.rules.cards.tornado import Tornado

Level = Literal["gentle", "steady", "quick", "fierce"]
BotLevel = Literal["matched", Level]


@dataclass(frozen=True, slots=True)
class Skill:
    glance_ms: float
    """To find the centre of the card."""
    image_ms: float
    """To read each image."""
    spice_ms: float
    """To work out a spice, or Pedro."""
    move_ms: float
    slap_ms: float
    """To check the row and reach for the card."""
    misread_chance: float
    fumble_chance: float
    """Of flipping the wrong card, on each move. The bot notices and flips it back."""

    def reading_ms(self, card: Tornado, spice: Spice | None) -> float:
        puzzles = (card.pedro is not None) + (spice is not None)
        return self.glance_ms + self.image_ms * len(card.sequence(spice)) + self.spice_ms * puzzles

    def clean_ms(self, card: Tornado, spice: Spice | None, moves: int) -> float:
        """For a whole card, at its usual tempo and with no fumble."""
        return self.reading_ms(card, spice) + moves * self.move_ms + self.slap_ms

    def slowed(self, factor: float) -> "Skill":
        times = (self.glance_ms, self.image_ms, self.spice_ms, self.move_ms, self.slap_ms)
        glance, image, spice, move, slap = (ms * factor for ms in times)
        return Skill(glance, image, spice, move, slap, self.misread_chance, self.fumble_chance)


SKILLS: dict[Level, Skill] = {
    "gentle": Skill(2600, 800, 2000, 2300, 1600, misread_chance=0.25, fumble_chance=0.08),
    "steady": Skill(1200, 400, 1000, 1150, 700, misread_chance=0.13, fumble_chance=0.05),
    "quick": Skill(650, 220, 500, 620, 400, misread_chance=0.06, fumble_chance=0.03),
    "fierce": Skill(300, 110, 200, 300, 180, misread_chance=0.02, fumble_chance=0.01),
}
MEDIAN_MS: dict[Level, int] = {"gentle": 16_200, "steady": 7800, "quick": 4200, "fierce": 2000}
