"""What each level of bot comes to in play.

A bot plays spicy sprints alone, so that no rival's slap cuts its slow rounds short. Its time is the median
from the reveal to its slap, right or wrong; its error rate is the share of its slaps that were wrong.
"""

from collections import defaultdict
from dataclasses import dataclass
from statistics import median

from bench.report import QUICK, report
from tornaloco.bots.levels import SKILLS, Level
from tornaloco.rooms.base.finished import outcome
from tornaloco.rooms.base.pace import Pace
from tornaloco.rooms.modes.solo import SoloPlan
from tornaloco.rooms.simulation import bot_room, play_out


@dataclass(frozen=True)
class Profile:
    median_s: float
    wrong_share: float
    median_s_by_kind: dict[str, float]


def profile(level: Level, games: int) -> Profile:
    times_s, wrong = defaultdict(list), []
    for seed in range(games):
        room = bot_room(seed, [1], True, [level], Pace())
        room.state.solo = SoloPlan("sprint", spicy=True)
        for card in outcome(play_out(room, seed), "", 0, 0).cards:
            if card.ms is not None:
                times_s[card.kind].append(card.ms / 1000)
                wrong.append(not card.correct)
    return Profile(
        median(time for times in times_s.values() for time in times),
        sum(wrong) / len(wrong),
        {kind: median(times) for kind, times in times_s.items()},
    )


def main() -> None:
    games = 100 if QUICK else 1000
    profiles = {level: profile(level, games) for level in SKILLS}
    report(
        f"Bots, over {games:,} spicy sprints each",
        ["Level", "Median time", "Wrong slaps"],
        [(level, f"{p.median_s:.1f} s", f"{p.wrong_share:.0%}") for level, p in profiles.items()],
        {
            "median_s": {level: round(p.median_s, 2) for level, p in profiles.items()},
            "wrong_share": {level: round(p.wrong_share, 3) for level, p in profiles.items()},
        },
    )


if __name__ == "__main__":
    main()
