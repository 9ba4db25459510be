"""What follows from the players' paces: the time limit, the head starts and the matched bot's first guess.

Each follows only when the paces change, so that what the host sets afterwards stays.
"""

from collections import defaultdict

from tornaloco.bots.levels import MEDIAN_MS
from tornaloco.bots.matching import Matching
from tornaloco.bots.paces import MAX_USUAL_MS, USUAL_MS, pace_for
from tornaloco.rooms.base.pace import RELAXED_FACTOR
from tornaloco.rooms.lobby.options import Options
from tornaloco.rooms.lobby.seat import Seat
from tornaloco.rooms.lobby.seating import Seating

_MEASURED_EVIDENCE = 3


def follow_paces(seating: Seating, options: Options) -> None:
    people = [seat for seat in seating.seats.values() if seat.holder is not None]
    if not people:
        return
    slowest_ms = max(USUAL_MS[seat.pace] for seat in people)
    seating.match_anew([f"{seat.id} {seat.pace}" for seat in people], _first_guess(people))
    if len(people) == 1 and any(seat.bot == "matched" for seat in seating.seats.values()):
        slowest_ms = max(slowest_ms, round(seating.matching.usual_ms))
    options.make_time_for(pace_for(slowest_ms))
    _size_head_starts(seating, options, people)


def _first_guess(people: list[Seat]) -> Matching:
    """One who asks for an easy game, and has never been timed, may be anyone: so the slowest."""
    if len(people) == 1 and people[0].usual_ms:
        return Matching(people[0].usual_ms, _MEASURED_EVIDENCE)
    if any(seat.eased for seat in people):
        return Matching(MAX_USUAL_MS, evidence=0)
    return Matching(max(USUAL_MS[seat.pace] for seat in people))


def _size_head_starts(seating: Seating, options: Options, people: list[Seat]) -> None:
    """A team is as slow as its slowest. Bots give way only where people differ, and a matched one never."""
    usual_ms: defaultdict[int, int] = defaultdict(int)
    for seat in people:
        usual_ms[seat.team] = max(usual_ms[seat.team], USUAL_MS[seat.pace])
    if len(set(usual_ms.values())) < 2:
        seating.head_starts.size({})
        return
    slowest_ms = max(usual_ms.values())
    for seat in seating.seats.values():
        if seat.bot and seat.bot != "matched" and seat.holder is None:
            bot_ms = MEDIAN_MS[seat.bot] * (RELAXED_FACTOR if options.relaxed else 1)
            usual_ms[seat.team] = max(usual_ms[seat.team], min(bot_ms, slowest_ms))
    seating.head_starts.size(usual_ms)
