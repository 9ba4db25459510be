"""What bots come to over many seeded games, through the real room on a fake clock."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import median

from tornaloco.bots.levels import SKILLS, Level
from tornaloco.rooms.base.finished import outcome
from tornaloco.rooms.base.pace import Pace
from tornaloco.rooms.modes.solo import SoloRun
from tornaloco.rooms.simulation import bot_room, play_out
from tornaloco.rules.ruleset import PRINTED, SPICY

GAMES_AN_EVENING = 4


@dataclass(frozen=True)
class Profile:
    median_s: float
    wrong_share: float
    median_s_by_kind: dict[str, float]


def profile(level: Level, games: int) -> Profile:
    times_s, wrong = defaultdict(list), []
    for seed in range(games):
        room = bot_room(seed, [1], SPICY, [level], Pace(), SoloRun("sprint"))
        for card in outcome(play_out(room, seed), "", 0, 0).cards:
            if card.ms is not None:
                times_s[card.kind].append(card.ms / 1000)
                wrong.append(not card.correct)
    return Profile(
        median(time for times in times_s.values() for time in times),
        sum(wrong) / len(wrong),
        {kind: median(times) for kind, times in times_s.items()},
    )


def slow_share(rival: Level, evenings: int, auto: bool) -> float:
    pace = Pace(skills={"fierce": SKILLS[rival], "gentle": SKILLS[rival].slowed(2)})
    winners = []
    for evening in range(evenings):
        room = bot_room(evening, [1, 1], PRINTED if evening % 2 else SPICY, ["fierce", "gentle"], pace)
        room.state.seating.head_starts.set_auto(auto)
        games = [play_out(room, evening * GAMES_AN_EVENING + game) for game in range(GAMES_AN_EVENING)]
        winners += [played.winner for game in games[1:] for played in game.rounds]
    return winners.count(1) / len(winners)
