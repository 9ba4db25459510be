"""A settled round as it is shown."""

from collections.abc import Sequence

from tornaloco.protocol.views import HandView, ResultView
from tornaloco.rooms.connections.timing import PHOTO_FINISH_MS
from tornaloco.rooms.lobby.side import Side
from tornaloco.rules.cards.tornado import Tornado
from tornaloco.rules.coach.coaching import coach
from tornaloco.rules.play.game import Game
from tornaloco.rules.play.hands import Verdict, check_hands


def result_view(game: Game, sides: list[Side], shown: Sequence[int], ranked: bool) -> ResultView:
    """Of the `shown` sides alone, numbered afresh from 0. Unless it is `ranked`, it names no winner."""
    rounds, played = game.rounds, game.rounds[-1]
    scores_before = _scores_before(game)
    coaching = {side: coach(rounds, side) for side in shown}
    winner = played.winner if ranked and played.winner in coaching else None
    slaps = [slap for slap in played.slaps if slap.side in coaching]
    verdicts = check_hands((coaching[slap.side].mistake is None for slap in slaps), game.rules)

    def among_all(verdict: Verdict) -> Verdict:
        return "right" if verdict == "won" and winner is None else verdict

    hands = [
        HandView(
            side=shown.index(slap.side),
            seat=sides[slap.side].seats[slap.player],
            ms=slap.ms,
            verdict=among_all(verdict),
            lost_card=played.scores[slap.side] < scores_before[slap.side],
            mistake=coaching[slap.side].mistake,
        )
        for slap, verdict in zip(slaps, verdicts, strict=True)
    ]
    right_ms = [hand.ms for hand in hands if hand.mistake is None]
    margin_ms = right_ms[1] - right_ms[0] if len(right_ms) > 1 and len(shown) == len(sides) else None
    return ResultView(
        card=played.card,
        spice=played.spice,
        angle=played.angle,
        clockwise=played.clockwise,
        sequence=Tornado.parse(played.card).sequence(played.spice),
        winner=None if winner is None else shown.index(winner),
        margin_ms=margin_ms,
        photo_finish=margin_ms is not None and margin_ms <= PHOTO_FINISH_MS,
        hands=hands,
        coach=list(coaching.values()),
    )


def right_hands(game: Game) -> int:
    """In a crowd's latest round, where every right hand scores."""
    return sum(after > before for before, after in zip(_scores_before(game), game.scores, strict=True))


def _scores_before(game: Game) -> list[int]:
    return game.rounds[-2].scores if len(game.rounds) > 1 else [0] * len(game.scores)
