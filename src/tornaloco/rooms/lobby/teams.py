"""Choosing teams. Without teams, every seat is a team of one."""

from collections import Counter
from collections.abc import Collection, Iterable
from math import ceil
from random import Random

from tornaloco.rooms.lobby.seat import Seat
from tornaloco.rules.play.sides import MAX_SIDES, MAX_TEAM_SIZE, MIN_SIDES


def team_sizes(seats: Iterable[Seat]) -> Counter[int]:
    return Counter(seat.team for seat in seats)


def team_for_newcomer(seats: Iterable[Seat], in_teams: bool) -> int:
    """A team of their own; with teams on, or none left, the smallest."""
    sizes = team_sizes(seats)
    unused = [team for team in range(MAX_SIDES) if not sizes[team]]
    open_teams = sorted(team for team, size in sizes.items() if size < MAX_TEAM_SIZE)
    if unused and (not in_teams or len(sizes) < MIN_SIDES or not open_teams):
        return unused[0]
    return min(open_teams, key=sizes.__getitem__)


def shuffled_teams(seats: Iterable[Seat], teams: int, rng: Random) -> list[tuple[Seat, int]]:
    """This many teams, or as many more as the seats need, with the people spread evenly."""
    order = list(seats)
    rng.shuffle(order)
    order.sort(key=lambda seat: seat.bot is not None)
    teams = max(teams, ceil(len(order) / MAX_TEAM_SIZE))
    return [(seat, index % teams) for index, seat in enumerate(order)]


def team_against_a_bot(seats: Collection[Seat]) -> int | None:
    """That of people who are playing together against one matched bot, while it has room."""
    teams = [seat.team for seat in seats if not seat.bot]
    bots = [(seat.bot, seat.team in teams) for seat in seats if seat.bot]
    are_together = len(set(teams)) == 1 and bots == [("matched", False)]
    return teams[0] if are_together and 1 < len(teams) < MAX_TEAM_SIZE else None
