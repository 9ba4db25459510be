"""How long a room waits for things. Tests and benchmarks bring a quicker pace."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from tornaloco.bots.levels import SKILLS, Level, Skill
from tornaloco.bots.matching import YARDSTICK

RELAXED_FACTOR = 3


@dataclass(frozen=True, slots=True)
class Pace:
    turn_ms: float = 6000
    """A card turns by itself if its player waits this long."""
    quick_turn_ms: float = 1200
    """The same, for a bot or a player who is absent."""
    bots_turn: bool = True
    """Otherwise a bot that wins a card leaves the next to whoever turned the last."""
    lesson_ms: float = 4500
    """With 0, there are none."""
    countdown_ms: float = 1500
    result_ms: float = 4000
    solo_result_ms: float = 700
    solo_turn_ms: float = 20_000
    """Nobody is kept waiting in a solo run, so there is time to read the coach."""
    flow_ms: float | None = 250
    """In a sprint, a right hand's result lasts this long, as does the countdown. None waits for a turn."""
    grace_ms: float = 3000
    """A device whose connection closed still counts as present this long, so a reload disturbs nothing."""
    waking_ms: float = 10_000
    """After a freeze, pages and Wi-Fi get as long to come back as it lasted, up to this."""
    batch_ms: float = 50
    """Moves are passed on to other screens together, this often."""
    emote_ms: float = 1500
    needs_an_audience: bool = True
    """Whether a game between bots waits while nobody is watching."""
    skills: Mapping[Level, Skill] = field(default_factory=lambda: SKILLS)
    matched: Skill = YARDSTICK
    """What a matched bot is a quicker or slower copy of."""

    def relaxed(self, *, chosen: bool) -> Self:
        """A result stays up until the next card is turned, so the time to read it is the turner's to give.

        Only where it was `chosen` does a card wait longer: a child who does not press is not reading.
        """
        return replace(
            self,
            turn_ms=self.turn_ms * (RELAXED_FACTOR if chosen else 1),
            bots_turn=False,
            flow_ms=None,
            skills={level: skill.slowed(RELAXED_FACTOR) for level, skill in self.skills.items()},
        )
