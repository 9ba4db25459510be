"""The host's choices, other than who sits where."""

from msgspec import Struct

from tornaloco.protocol.inputs import Configure
from tornaloco.rules.play.record import GameRecord
from tornaloco.rules.ruleset import Ruleset

USUAL_LIMIT_S = 30
RELAXED_LIMIT_S = 120


def was_relaxed(run: GameRecord) -> bool:
    """Of a solo run, whose time limit follows from its pace."""
    return run.rules.scoring == "time" and run.rounds[0].limit_ms >= RELAXED_LIMIT_S * 1000


class Options(Struct):
    rules: Ruleset
    """For the next game."""
    limit_s: int = USUAL_LIMIT_S
    relaxed: bool = False
    locked: bool = False
    chosen_limit_s: int = USUAL_LIMIT_S
    """What the limit goes back to when Relaxed is turned off."""

    @property
    def limit_ms(self) -> int:
        return self.limit_s * 1000

    def configure(self, wish: Configure) -> None:
        if wish.rules is not None:
            self.rules = wish.rules
        if wish.relaxed is not None:
            self.set_relaxed(wish.relaxed)
        if wish.limit_s is not None:
            self.limit_s = self.chosen_limit_s = wish.limit_s
        if wish.locked is not None:
            self.locked = wish.locked

    def set_relaxed(self, relaxed: bool) -> None:
        if relaxed and not self.relaxed:
            self.chosen_limit_s, self.limit_s = self.limit_s, max(self.limit_s, RELAXED_LIMIT_S)
        elif self.relaxed and not relaxed:
            self.limit_s = self.chosen_limit_s
        self.relaxed = relaxed
