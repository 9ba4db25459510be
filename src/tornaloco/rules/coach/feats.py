"""What each player did best in a game, so that nobody leaves the podium with nothing."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from tornaloco.rules.coach.coaching import coached_hands
from tornaloco.rules.play.record import RoundRecord

FeatName = Literal["quickest", "streak", "clean", "on_par", "right", "moves", "company"]


class Feat(NamedTuple):
    name: FeatName
    figure: int
    """Milliseconds for `quickest`, and else a count."""


def best_feats(rounds: Sequence[RoundRecord], team_sizes: Sequence[int]) -> list[list[Feat]]:
    """By side and member: where each came nearest to the table's best. Of equals, the least given so far."""
    done = [_feats_of(rounds, side, size) for side, size in enumerate(team_sizes)]
    every = [feat for side in done for feats in side for feat in feats]
    given: list[FeatName] = []

    def merit(feat: Feat) -> tuple[bool, float, int]:
        figures = [other.figure for other in every if other.name == feat.name]
        share = min(figures) / feat.figure if feat.name == "quickest" else feat.figure / max(figures)
        return feat.name != "moves", share, -given.count(feat.name)

    def choose(feats: list[Feat]) -> Feat:
        best = max(feats, key=merit, default=Feat("company", 0))
        given.append(best.name)
        return best

    return [list(map(choose, side)) for side in done]


def _feats_of(rounds: Sequence[RoundRecord], side: int, size: int) -> list[list[Feat]]:
    """By member, the grandest first. A row is its whole team's, and a slap or a move is one member's."""
    hands = coached_hands(rounds, side)
    right = [(slap, slap.ms - played.delays_ms[side], it) for played, slap, it in hands if not it.mistake]
    wins = [len(list(run)) for won, run in groupby(played.winner == side for played in rounds) if won]
    shared = [
        Feat("streak", max((length for length in wins if length > 1), default=0)),
        Feat("clean", len(right) if len(right) == len(hands) > 1 else 0),
        Feat("on_par", sum(coaching.moves == coaching.par for _, _, coaching in right)),
        Feat("right", len(right)),
    ]

    def of(member: int) -> list[Feat]:
        quickest = min((max(ms, 1) for slap, ms, _ in right if slap.player == member), default=0)
        moves = sum((move.side, move.player) == (side, member) for played in rounds for move in played.moves)
        return [feat for feat in (Feat("quickest", quickest), *shared, Feat("moves", moves)) if feat.figure]

    return list(map(of, range(size)))
