"""Does a learner win their first game, get an even match afterwards, and take their share at a family table?

The players are the models in harness/learners.py, not children, and help is credited with no speed-up.
A win is outright: a tie, which the rules share, is counted apart.
"""

from dataclasses import replace
from itertools import count
from statistics import mean

from bench.report import QUICK, report
from harness.learners import LEARNERS, Learner, against_the_matched_bot, family_shares, stars_at
from tornaloco.rooms.modes.stages import STAGES, Stage

PLAYERS = 100 if QUICK else 500
LATER_GAMES = 3
FIRST_STAGES = 10
EXPERT = Learner(1.6, "grown_up", wrong_share=0.05)
MOST_TRIES = 50


def matched(learner: Learner, paces_set: bool = True) -> list[float]:
    """Won and tied, of first games and then of later ones."""
    pasts = [
        list(against_the_matched_bot((it, learner.median_s), learner, 1 + LATER_GAMES, paces_set))
        for it in range(PLAYERS)
    ]
    groups = [past[0] for past in pasts], [scores for past in pasts for scores in past[1:]]
    return [
        share
        for games in groups
        for share in (mean(own > bot for own, bot in games), mean(own == bot for own, bot in games))
    ]


def tries_for(stars: int, seed: int, learner: Learner, stage: Stage) -> int:
    """One more than MOST_TRIES, if those did not do."""
    return next(it for it in count(1) if it > MOST_TRIES or stars_at((seed, it), learner, stage) >= stars)


def main() -> None:
    variants = {
        "Paces set": (LEARNERS, True),
        "Every card takes equally long": ([replace(it, even=True) for it in LEARNERS], True),
        "Paces left at grown-up": (LEARNERS, False),
    }
    found = {
        name: [
            (*matched(learner, paces_set), share)
            for learner, share in zip(learners, family_shares(learners, PLAYERS, paces_set), strict=True)
        ]
        for name, (learners, paces_set) in variants.items()
    }
    walks = [
        [tries_for(1, seed, LEARNERS[0], stage) for stage in STAGES[:FIRST_STAGES]]
        for seed in range(PLAYERS // 10)
    ]
    for_three = {stage.id: max(tries_for(3, seed, EXPERT, stage) for seed in range(10)) for stage in STAGES}
    first, _, later, _, family = zip(*found["Paces set"], strict=True)
    figures = {
        "first_game_wins": [round(it, 3) for it in first],
        "later_wins": [round(it, 3) for it in later],
        "family_share": [round(it, 3) for it in family],
        "first_ten_stages_finished": mean(max(walk) <= MOST_TRIES for walk in walks),
        "first_ten_stages_tries": round(mean(map(sum, walks)), 1),
        "stages_with_three_stars": sum(tries <= MOST_TRIES for tries in for_three.values()),
        "most_tries_for_three_stars": max(for_three.values()),
        "stages": len(STAGES),
        "players": PLAYERS,
    }
    report(
        f"Models of learners, not children: {PLAYERS} of each",
        ["Model", "Median", "First game won", "tied", "Later games won", "tied", "Cards at a family table"],
        [
            (name, f"{learner.median_s} s", *(f"{share:.1%}" for share in shares))
            for name, rows in found.items()
            for learner, shares in zip(LEARNERS, rows, strict=True)
        ],
        figures,
    )


if __name__ == "__main__":
    main()
