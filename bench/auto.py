"""Does Auto even out a mismatch?

A bot plays a copy of itself that takes twice as long over everything, through the real room on a fake clock.
An evening is four games in one room; the first, in which Auto finds the gap, is left out. The share is the
slow bot's, of all rounds played, so rounds that nobody won count against it.
"""

from bench.report import QUICK, report
from harness.bot_figures import slow_share
from tornaloco.bots.levels import Level


def main() -> None:
    evenings = 20 if QUICK else 200
    rivals: list[Level] = ["fierce", "quick", "steady"]
    shares = {rival: [slow_share(rival, evenings, auto) for auto in (False, True)] for rival in rivals}
    report(
        f"Rounds won by a bot twice as slow, {evenings} evenings",
        ["Rival", "No head start", "Auto"],
        [(rival, *(f"{share:.1%}" for share in pair)) for rival, pair in shares.items()],
        {"evenings": evenings, "slow_share": {rival: round(pair[1], 4) for rival, pair in shares.items()}},
    )


if __name__ == "__main__":
    main()
