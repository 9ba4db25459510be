"""The host's choices, other than who sits where."""

from msgspec import Struct

from tornaloco.bots.paces import PlayerPace
from tornaloco.protocol.inputs import Configure
from tornaloco.rules.play.record import GameRecord
from tornaloco.rules.ruleset import Ruleset

USUAL_LIMIT_S = 30
RELAXED_LIMIT_S = 120
_LEAST_LIMIT_S: dict[PlayerPace, int] = {"little_kid": RELAXED_LIMIT_S, "kid": 60, "grown_up": 0}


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
    slowest: PlayerPace = "grown_up"
    relaxed_by_need: bool = False
    """Nobody chose it: it came on with a little kid."""

    @property
    def limit_ms(self) -> int:
        return self.limit_s * 1000

    def configure(self, wish: Configure) -> None:
        if wish.rules is not None:
            self.rules = wish.rules
        if wish.relaxed is not None:
            self.relaxed_by_need = False
            self.set_relaxed(wish.relaxed)
        if wish.limit_s is not None:
            self.choose_limit(wish.limit_s)
        if wish.locked is not None:
            self.locked = wish.locked

    def choose_limit(self, limit_s: int) -> None:
        self.limit_s = self.chosen_limit_s = limit_s

    def set_relaxed(self, relaxed: bool) -> None:
        if relaxed != self.relaxed:
            self._follow(relaxed, self.slowest)

    def make_time_for(self, slowest: PlayerPace) -> None:
        if slowest != self.slowest:
            chosen = self.relaxed and not self.relaxed_by_need
            self.relaxed_by_need = slowest == "little_kid" and not chosen
            self._follow(chosen or self.relaxed_by_need, slowest)

    def _follow(self, relaxed: bool, slowest: PlayerPace) -> None:
        if not self.relaxed and self.slowest == "grown_up":  # Older rooms did not note the choice.
            self.chosen_limit_s = self.limit_s
        self.relaxed, self.slowest = relaxed, slowest
        self.limit_s = max(self.chosen_limit_s, RELAXED_LIMIT_S * relaxed, _LEAST_LIMIT_S[slowest])
