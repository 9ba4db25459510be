"""What each level of bot comes to in play.

A bot plays spicy sprints alone, so that no rival's slap cuts its slow rounds short. Its time is the median
from the reveal to its slap, right or wrong; its error rate is the share of its slaps that were wrong.
"""

from bench.report import QUICK, report
from harness.bot_figures import profile
from tornaloco.bots.levels import SKILLS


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
