"""The matched bot: as quick and as careful as its rival has been. It changes only between cards."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from tornaloco.bots.levels import MEDIAN_MS, SKILLS, Skill
from tornaloco.bots.paces import MAX_USUAL_MS, USUAL_MS
from tornaloco.rules.cards.tornado import Tornado
from tornaloco.rules.coach.coaching import coach
from tornaloco.rules.play.record import RoundRecord

YARDSTICK = SKILLS["steady"]
"""Times are compared with this bot's over the same card, so that an easy card makes nobody look quick."""
_YARDSTICK_MS = MEDIAN_MS["steady"]
MIN_USUAL_MS = 1000

# `make bench-learner` shows what these come to.
_EDGE = 1.1
_KIND_EDGE = 1.3
_LEAST_WEIGHT = 0.25
_MISTAKE_WEIGHT = 0.1
_UNFINISHED = 1.2
"""A row that was cut short is taken to have needed this much longer."""


@dataclass(slots=True)
class Matching:
    usual_ms: float = USUAL_MS["grown_up"]
    evidence: int = 1
    """How many cards that time is worth."""
    wrong_share: float = 0.2

    def skill(self, yardstick: Skill, *, kindly: bool) -> Skill:
        slowness = self.usual_ms / _YARDSTICK_MS * (_KIND_EDGE if kindly else _EDGE)
        return replace(yardstick.slowed(slowness), misread_chance=self.wrong_share)

    def learn(self, rounds: Sequence[RoundRecord], sides: Collection[int], closed_ms: int) -> None:
        """From the last round, as the first of these sides played it. A wrong hand says nothing of speed."""
        played = rounds[-1]
        slap = next((slap for slap in played.slaps if slap.side in sides), None)
        coaching = coach(rounds, slap.side if slap else min(sides))
        clean_ms = YARDSTICK.clean_ms(Tornado.parse(played.card), played.spice, coaching.par)
        if not slap:
            self._note(max(closed_ms * _UNFINISHED * _YARDSTICK_MS / clean_ms, self.usual_ms))
            return
        self.wrong_share += (bool(coaching.mistake) - self.wrong_share) * _MISTAKE_WEIGHT
        if not coaching.mistake:
            self._note(slap.ms * _YARDSTICK_MS / clean_ms)

    def _note(self, ms: float) -> None:
        self.evidence += 1
        ms = min(max(ms, MIN_USUAL_MS), MAX_USUAL_MS)
        self.usual_ms *= (ms / self.usual_ms) ** max(1 / self.evidence, _LEAST_WEIGHT)
