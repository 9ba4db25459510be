"""Bots playing whole games through a real room, on a clock that jumps from one event to the next."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random

from tornaloco.bots.levels import Level
from tornaloco.rooms.effects import Save
from tornaloco.rooms.pace import Pace
from tornaloco.rooms.room import Room, new_room
from tornaloco.rooms.seats import add_bot
from tornaloco.rules.record import GameRecord

MIXED_LEVELS: tuple[Level, ...] = ("quick", "steady", "fierce", "gentle")


def levels_of(team_sizes: Sequence[int], levels: Sequence[Level]) -> Iterator[tuple[int, Level]]:
    """Each seat's team and level. The levels go round the sides."""
    for (team, size), level in zip(enumerate(team_sizes), cycle(levels)):
        yield from [(team, level)] * size


def bot_room(seed: int, team_sizes: Sequence[int], spicy: bool, levels: Sequence[Level], pace: Pace) -> Room:
    rng = Random(f"bots {seed}")
    state, _ = new_room("", rng, spicy=spicy)
    for team, level in levels_of(team_sizes, levels):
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
    seed: int, team_sizes: Sequence[int], spicy: bool, levels: Sequence[Level] = MIXED_LEVELS
) -> GameRecord:
    """The same arguments give the same game."""
    return play_out(bot_room(seed, team_sizes, spicy, levels, Pace()), seed)
