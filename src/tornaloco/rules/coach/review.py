"""What a replay shows of each round beyond its record."""

from collections.abc import Collection
from dataclasses import dataclass

from tornaloco.rules.cards.rapido import Sequence
from tornaloco.rules.cards.tornado import Tornado
from tornaloco.rules.coach.coaching import Coaching, coach, layout_after
from tornaloco.rules.play.hands import Verdict, check_hands
from tornaloco.rules.play.record import GameRecord, RoundRecord
from tornaloco.rules.ruleset import Ruleset


@dataclass(frozen=True, slots=True)
class RoundReview:
    sequence: Sequence
    verdicts: list[Verdict]
    """One for each slap."""
    coach: list[Coaching]
    """One for each side that was asked for."""


def review(record: GameRecord, coached: Collection[int] | None = None) -> list[RoundReview]:
    """By default, every side is coached."""
    rounds, sides = record.rounds, range(len(record.sides)) if coached is None else coached
    return [_review_last(rounds[: index + 1], record.rules, sides) for index in range(len(rounds))]


def _review_last(rounds: list[RoundRecord], rules: Ruleset, sides: Collection[int]) -> RoundReview:
    played = rounds[-1]
    sequence = Tornado.parse(played.card).sequence(played.spice)
    correct = (layout_after(rounds, slap.side).tops == sequence for slap in played.slaps)
    verdicts = check_hands(correct, rules)
    return RoundReview(sequence, verdicts, [coach(rounds, side) for side in sides])
