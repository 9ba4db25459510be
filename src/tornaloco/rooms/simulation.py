"""Bots playing whole games through a real room, on a clock that jumps from one event to the next."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from random import Random

from tornaloco.bots.levels import Level
from tornaloco.rooms.base.effects import Save
from tornaloco.rooms.base.pace import Pace
from tornaloco.rooms.lobby.drawn_names import draw_name
from tornaloco.rooms.modes.crowd import Crowd
from tornaloco.rooms.room import PARTY, Room, new_room
from tornaloco.rooms.state.room_state import Mode, RoomState
from tornaloco.rules.play.record import GameRecord
from tornaloco.rules.ruleset import Ruleset

LEVEL: Level = "steady"
"""All bots are equals by default, so that a difference between sides comes from the rules."""


def bot_room(
    seed: int,
    team_sizes: Sequence[int],
    rules: Ruleset,
    levels: Sequence[Level],
    pace: Pace,
    mode: Mode = PARTY,
) -> Room:
    """The levels go round the sides."""
    rng = Random(f"bots {seed}")
    state, _ = new_room("", rng, mode=mode, rules=rules)
    for (team, size), level in zip(enumerate(team_sizes), cycle(levels)):
        for _ in range(size):
            state.seating.add_bot(level, team, draw_name("en", rng, _names(state)) if state.crowd else "")
    return Room(state, 0, replace(pace, needs_an_audience=False), rng)


def _names(state: RoomState) -> set[str]:
    return {seat.name for seat in state.seating.seats.values()}


def play_out(room: Room, seed: int) -> GameRecord:
    room.referee.start(seed)
    finished = []
    while (now := room.wake_at) is not None:
        for effect in room.wake(now):
            if isinstance(effect, Save):
                finished += effect.finished
    return finished[0].record


def simulate(
    seed: int, team_sizes: Sequence[int], rules: Ruleset, levels: Sequence[Level] = (LEVEL,)
) -> GameRecord:
    """The same arguments give the same game."""
    mode = Crowd() if rules.scoring == "points" else PARTY
    return play_out(bot_room(seed, team_sizes, rules, levels, Pace(), mode), seed)
