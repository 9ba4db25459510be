"""How a whole game went for one side, as a teacher would ask."""

from collections import Counter
from collections.abc import Collection, Sequence
from statistics import median
from typing import Literal, NamedTuple

from tornaloco.rules.coach.coaching import coach
from tornaloco.rules.coach.mistakes import Mistake
from tornaloco.rules.play.record import RoundRecord

Slip = Literal[Mistake, "no_slap"]


class Report(NamedTuple):
    cards: int
    right: int
    median_ms: int | None
    """Of the right hands."""
    slip: Slip | None
    """The commonest. Of equals, the first that was made."""


def report_on(rounds: Sequence[RoundRecord], side: int, missed: Collection[int] = ()) -> Report:
    """`missed` are the rounds, counting from 1, that its player was not there for."""
    times_ms: list[int] = []
    slips: Counter[Slip] = Counter()
    for number, played in enumerate(rounds, start=1):
        if number in missed:
            continue
        mistake = coach(rounds[:number], side).mistake
        slap = next((slap for slap in played.slaps if slap.side == side), None)
        if slap and not mistake:
            times_ms.append(slap.ms)
        else:
            slips[mistake or "no_slap"] += 1
    median_ms = round(median(times_ms)) if times_ms else None
    commonest = max(slips, key=slips.__getitem__, default=None)
    return Report(len(times_ms) + slips.total(), len(times_ms), median_ms, commonest)
