"""The ladder's arithmetic, which is the openskill library's."""

from collections.abc import Sequence
from statistics import fmean

from openskill.models import PlackettLuce

from tornaloco.storage.base.club import Rating

_MODEL = PlackettLuce()
NEWCOMER = Rating(_MODEL.mu, _MODEL.sigma)


def rate(teams: Sequence[Sequence[Rating | None]], places: Sequence[int]) -> list[list[Rating]]:
    """A lower place is a better one.

    The library adds a team's members up, but four hands on one row are not four times as quick. So a smaller
    team is filled up with players who are its average.
    """
    size = max(map(len, teams))
    filled = [_filled([rating or NEWCOMER for rating in team], size) for team in teams]
    rated = _MODEL.rate(
        [[_MODEL.rating(it.mu, it.sigma) for it in team] for team in filled], ranks=list(map(float, places))
    )
    return [
        [Rating(it.mu, it.sigma) for it in after[: len(team)]]
        for team, after in zip(teams, rated, strict=True)
    ]


def _filled(team: list[Rating], size: int) -> list[Rating]:
    average = Rating(fmean(it.mu for it in team), fmean(it.sigma for it in team))
    return team + [average] * (size - len(team))
