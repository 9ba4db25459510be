"""Head starts: a quicker side sees the card later."""

from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct, field

from tornaloco.protocol.inputs import MAX_DELAY_MS
from tornaloco.rules.play.sides import MAX_SIDES

_STEP_SHARE = 0.15
"""Of the winning time, so that Auto finds a gap of seconds within a game yet nudges fast players gently.

That time includes the winner's delay. Without it, a slow winner's steps would outweigh a fast one's.
"""
_GRAIN_MS = 100
_MAX_STEP_MS = 1500
_GAP_SHARE = 0.85
"""Of the gap between two paces. A slow player's times vary most, and with all of it they would take most."""


class HeadStarts(Struct):
    delays_ms: list[int] = field(default_factory=lambda: [0] * MAX_SIDES)
    """By team."""
    auto: bool = False
    sized_for_ms: list[int] = field(default_factory=lambda: [0] * MAX_SIDES)
    """By team: the usual times that the delays were last sized from."""
    unequal: bool = False
    auto_by_need: bool = False
    """Nobody chose it: it came on with unequal paces."""

    def size(self, usual_ms: Mapping[int, int]) -> None:
        """Start afresh if the teams' usual times have changed, unless the host has turned Auto off since.

        Equal teams are given as none.
        """
        wanted = [usual_ms.get(team, 0) for team in range(MAX_SIDES)]
        if wanted == self.sized_for_ms and bool(usual_ms) == self.unequal:
            return
        if not (self.unequal or self.auto):
            self.auto = self.auto_by_need = True
        self.sized_for_ms, self.unequal = wanted, bool(usual_ms)
        if self.auto or not usual_ms:
            gaps_ms = [max(wanted) - ms if ms else 0 for ms in wanted]
            self.delays_ms = [round(ms * _GAP_SHARE / _GRAIN_MS) * _GRAIN_MS for ms in gaps_ms]
        if self.auto_by_need and not usual_ms:
            self.auto = self.auto_by_need = False

    def fix(self, team: int, delay_ms: int) -> None:
        self.delays_ms[team], self.auto, self.auto_by_need = delay_ms, False, False

    def set_auto(self, auto: bool) -> None:
        if self.auto and not auto:
            self.clear()
        elif auto:
            self.sized_for_ms = [0] * MAX_SIDES
        self.auto, self.auto_by_need = auto, False

    def adapt(self, given_ms: Mapping[int, int], raced: Collection[int], winner: int, slap_ms: int) -> None:
        """Auto holds a round's winner back a little more, until every side wins as often as the others.

        `given_ms` is by team, for those still in the game. One that did not race has lost to nobody, so the
        others come no further from it.
        """
        if winner not in given_ms:
            return
        step_ms = min(max(slap_ms * _STEP_SHARE, _GRAIN_MS), _MAX_STEP_MS)
        before = {team: given_ms[team] for team in given_ms if team in raced or team == winner}
        raised = before | {winner: before[winner] + round(step_ms / _GRAIN_MS) * _GRAIN_MS}
        drift_ms = min(raised.values()) - min(before.values())
        after = {**given_ms, **{team: delay_ms - drift_ms for team, delay_ms in raised.items()}}
        for team, delay_ms in after.items():
            self.delays_ms[team] = min(delay_ms - min(after.values()), MAX_DELAY_MS)

    def count_out(self, team: int, others: Sequence[int]) -> None:
        """Nobody goes on waiting for a side that is out."""
        least_ms = min((self.delays_ms[other] for other in others), default=0)
        spared_ms = max(least_ms - self.delays_ms[team], 0)
        for other in others:
            self.delays_ms[other] -= spared_ms
        self.clear_team(team)

    def clear(self) -> None:
        self.renumber([])

    def clear_team(self, team: int) -> None:
        self.delays_ms[team] = 0

    def renumber(self, teams: Sequence[int]) -> None:
        """These teams become 0, 1, 2 and so on, and their delays go with them."""
        self.delays_ms, self.sized_for_ms = (
            [by_team[team] for team in teams] + [0] * (MAX_SIDES - len(teams))
            for by_team in (self.delays_ms, self.sized_for_ms)
        )
