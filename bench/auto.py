"""Does Auto even out a mismatch?

A bot plays a copy of itself that takes twice as long over everything, through the real room on a fake clock.
An evening is four games in one room; the first, in which Auto finds the gap, is left out. The share is the
slow bot's, of all rounds played, so rounds that nobody won count against it.
"""

from bench.report import QUICK, report
from tornaloco.bots.levels import SKILLS, Level
from tornaloco.rooms.base.pace import Pace
from tornaloco.rooms.simulation import bot_room, play_out

GAMES_AN_EVENING = 4


def slow_share(rival: Level, evenings: int, auto: bool) -> float:
    pace = Pace(skills={"fierce": SKILLS[rival], "gentle": SKILLS[rival].slowed(2)})
    winners = []
    for evening in range(evenings):
        room = bot_room(evening, [1, 1], evening % 2 == 0, ["fierce", "gentle"], pace)
        room.state.settings.auto_head_start = auto
        games = [play_out(room, evening * GAMES_AN_EVENING + game) for game in range(GAMES_AN_EVENING)]
        winners += [played.winner for game in games[1:] for played in game.rounds]
    return winners.count(1) / len(winners)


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
