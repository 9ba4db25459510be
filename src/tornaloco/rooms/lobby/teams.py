"""Which seat is on which team. Without teams, every seat is a team of one."""

from collections import Counter
from math import ceil
from random import Random

from tornaloco.rooms.base.refusal import Refusal
from tornaloco.rooms.state import RoomState, Seat, Side
from tornaloco.rules.play.sides import MAX_SIDES, MAX_TEAM_SIZE, MIN_SIDES


def team_for_newcomer(state: RoomState) -> int:
    """A team of their own; with teams on, or none left, the smallest."""
    sizes = _sizes(state)
    unused = [team for team in range(MAX_SIDES) if not sizes[team]]
    open_teams = sorted(team for team, size in sizes.items() if size < MAX_TEAM_SIZE)
    if unused and (not state.settings.teams or len(sizes) < MIN_SIDES or not open_teams):
        return unused[0]
    return min(open_teams, key=sizes.__getitem__)


def make_space_on(state: RoomState, team: int) -> None:
    size = _sizes(state)[team]
    if size >= MAX_TEAM_SIZE:
        raise Refusal("team_full", f"a team has at most {MAX_TEAM_SIZE} players")
    if size:
        state.settings.teams = True
    else:
        state.delays_ms[team] = 0


def pick_team(state: RoomState, seat: Seat, team: int) -> None:
    if not state.settings.teams:
        raise Refusal("needs_teams", "teams are off")
    if team != seat.team:
        make_space_on(state, team)
        seat.team = team


def shuffle_teams(state: RoomState, teams: int, rng: Random) -> None:
    """Deal the seats into this many teams, or as many more as they need, with the people spread evenly."""
    seats = list(state.seats.values())
    rng.shuffle(seats)
    teams = max(teams, ceil(len(seats) / MAX_TEAM_SIZE))
    for index, seat in enumerate(sorted(seats, key=lambda seat: seat.bot is not None)):
        seat.team = index % teams
    state.settings.teams = True
    state.delays_ms = [0] * MAX_SIDES


def end_teams(state: RoomState) -> None:
    if len(state.seats) > MAX_SIDES:
        raise Refusal("needs_teams", f"more than {MAX_SIDES} players need teams")
    state.settings.teams = False
    state.delays_ms = [0] * MAX_SIDES
    _number_by_seat(state)


def line_up(state: RoomState) -> list[Side]:
    """The sides of the next game."""
    if not state.solo and len(_sizes(state)) < MIN_SIDES:
        raise Refusal("need_two_sides", "a game needs two sides: add a bot or invite a friend")
    if not state.settings.teams:
        _number_by_seat(state)
    sides = []
    for team in sorted(_sizes(state)):
        seats = [seat for seat in state.seats.values() if seat.team == team]
        names, players = [seat.name for seat in seats], [seat.player for seat in seats]
        sides.append(Side(team, [seat.id for seat in seats], names, players))
    return sides


def _number_by_seat(state: RoomState) -> None:
    delays_ms = [0] * MAX_SIDES
    for team, seat in enumerate(state.seats.values()):
        delays_ms[team], seat.team = state.delays_ms[seat.team], team
    state.delays_ms = delays_ms


def _sizes(state: RoomState) -> Counter[int]:
    return Counter(seat.team for seat in state.seats.values())
