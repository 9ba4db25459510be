"""Bots playing whole games through a real room, on a clock that jumps from one event to the next."""

from collections.abc import Sequence
from itertools import cycle
from random import Random

from tornaloco.bots.levels import Level
from tornaloco.rooms.base.effects import Save
from tornaloco.rooms.base.pace import Pace
from tornaloco.rooms.lobby.seating import add_bot
from tornaloco.rooms.room import Room, new_room
from tornaloco.rules.play.record import GameRecord

LEVEL: Level = "steady"
"""All bots are equals by default, so that a difference between sides comes from the rules."""


def bot_room(seed: int, team_sizes: Sequence[int], spicy: bool, levels: Sequence[Level], pace: Pace) -> Room:
    """The levels go round the sides."""
    rng = Random(f"bots {seed}")
    state, _ = new_room("", rng, spicy=spicy)
    for (team, size), level in zip(enumerate(team_sizes), cycle(levels)):
        for _ in range(size):
            add_bot(state, level, team)
    return Room(state, 0, pace, rng)


def play_out(room: Room, seed: int) -> GameRecord:
    room.referee.start(seed)
    finished = []
    while (now := room.wake_at) is not None:
        for effect in room.wake(now):
            if isinstance(effect, Save):
                finished += effect.finished
    return finished[0].record


def simulate(
    seed: int, team_sizes: Sequence[int], spicy: bool, levels: Sequence[Level] = (LEVEL,)
) -> GameRecord:
    """The same arguments give the same game."""
    return play_out(bot_room(seed, team_sizes, spicy, levels, Pace()), seed)
