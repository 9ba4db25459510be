"""How a crowd stands after a round. Nothing here can name the player who is last."""

from collections.abc import Sequence

from tornaloco.protocol.views import Climber, OwnStanding, ReportLine, Standing
from tornaloco.rooms.lobby.seating import Seating
from tornaloco.rules.coach.report import report_on
from tornaloco.rules.play.game import Game

TOP = 5


class Standings:
    def __init__(self, game: Game, seating: Seating) -> None:
        self._seating = seating
        self._points = points = game.scores
        self._before = game.rounds[-2].scores if len(game.rounds) > 1 else [0] * len(points)
        still_in = [
            index
            for index, side in enumerate(seating.sides)
            if side.left is None and side.seats[0] not in seating.removed
        ]
        self._order = sorted(still_in, key=lambda side: -points[side])
        self._ranks = _ranks(points, still_in)
        self._ranks_before = _ranks(self._before, still_in)
        self._least = min((points[side] for side in still_in), default=0)

    def top(self) -> list[Standing]:
        return [self._standing(side) for side in self._order[:TOP] if self._may_be_named(side)]

    def climber(self) -> Climber | None:
        """Of equals, the one who stands higher."""
        climbs = {side: self._ranks_before[side] - self._ranks[side] for side in self._order}
        side = max(climbs, key=climbs.__getitem__, default=None)
        if side is None or climbs[side] <= 0:
            return None
        standing = self._standing(side)
        return Climber(standing.name, standing.avatar, climbs[side])

    def own(self, side: int, ranked: bool) -> OwnStanding:
        """A rank is told only to those in the upper half, or on the big screen."""
        gained = self._points[side] - self._before[side]
        if not ranked or side not in self._ranks:
            return OwnStanding(gained, None, None, None)
        rank = self._ranks[side]
        is_told = self._may_be_named(side) and rank <= max(TOP, len(self._order) // 2)
        ahead = self._standing(self._order[rank - 2]) if rank > 1 else None
        gap = ahead.points - self._points[side] if ahead else None
        return OwnStanding(gained, rank if is_told else None, ahead.name if ahead else None, gap)

    def _may_be_named(self, side: int) -> bool:
        points = self._points[side]
        return points > self._least or (points > 0 and self._ranks[side] == 1)

    def _standing(self, index: int) -> Standing:
        side, points = self._seating.sides[index], self._points[index]
        seat = self._seating.seats.get(side.seats[0])
        name, avatar = (seat.name, seat.avatar) if seat else (side.names[0], side.avatar)
        return Standing(side.seats[0], self._ranks[index], name, avatar, points, points - self._before[index])


def report_line(game: Game, seating: Seating, index: int) -> ReportLine:
    side = seating.sides[index]
    seat = seating.seats.get(side.seats[0])
    missed = {*side.sat_out.get(side.seats[0], ()), *range(side.left or game.cards + 1, game.cards + 1)}
    name = seat.name if seat else side.names[0]
    return ReportLine(name, game.scores[index], *report_on(game.rounds, index, missed))


def _ranks(points: Sequence[int], sides: list[int]) -> dict[int, int]:
    """Equal points share a rank."""
    first_with: dict[int, int] = {}
    for place, score in enumerate(sorted((points[side] for side in sides), reverse=True), start=1):
        first_with.setdefault(score, place)
    return {side: first_with[points[side]] for side in sides}
