"""How fast the library solves, and how fast bots play.

`solve` is timed call by call on seeded random layouts, cards and spices, after one call that builds its
tables. Games are four-player and spicy, played through the real room on one core, as `tornaloco simulate`
plays them.
"""

from random import Random
from statistics import median
from time import perf_counter

from bench.report import QUICK, percentile, report
from tornaloco import Tornado, solve
from tornaloco.rooms.simulation import simulate
from tornaloco.rules.cards.layout import OPENING
from tornaloco.rules.cards.moves import MOVES
from tornaloco.rules.play.box import shuffled_box
from tornaloco.rules.ruleset import SPICY


def solve_times_ms(calls: int) -> list[float]:
    rng, layout, times = Random(1), OPENING, []
    while len(times) <= calls:
        for card in shuffled_box(rng.getrandbits(32), SPICY, cards=30):
            for move in rng.choices(MOVES, k=8):
                layout = layout.apply(move)
            front, began = Tornado.parse(card.front), perf_counter()
            solve(layout, front, card.back)
            times.append((perf_counter() - began) * 1000)
    return times


def games_per_s(games: int) -> float:
    began = perf_counter()
    for seed in range(games):
        simulate(seed, [1, 1, 1, 1], SPICY)
    return games / (perf_counter() - began)


def main() -> None:
    first_ms, *warm_ms = solve_times_ms(5000 if QUICK else 50_000)
    figures = {
        "solve_first_ms": round(first_ms, 1),
        "solve_ms": round(median(warm_ms), 4),
        "solve_p99_ms": round(percentile(warm_ms, 0.99), 4),
        "games_per_s": round(games_per_s(100 if QUICK else 1000), 1),
    }
    labels = ["solve, first call (ms)", "solve, median (ms)", "solve, p99 (ms)", "four-player games a second"]
    report("Speed", ["What", "Measured"], zip(labels, figures.values(), strict=True), figures)


if __name__ == "__main__":
    main()
