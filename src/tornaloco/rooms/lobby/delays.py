"""How long each side waits for the card: the head starts, as far as this round allows them."""

from tornaloco.bots.paces import USUAL_MS
from tornaloco.rooms.connections.presence import Presence
from tornaloco.rooms.lobby.seating import Seating
from tornaloco.rules.play.sides import MAX_SIDES


def team_delays_ms(seating: Seating, limit_ms: int) -> list[int]:
    """Every side gets at least half of the round. A matched bot goes easy by being slower, not later."""
    if seating.each_alone:
        return [0] * MAX_SIDES
    eased = [seat for seat in seating.seats.values() if seat.eased]
    spared = {seat.team for seat in seating.seats.values() if seat.eased or seat.bot == "matched"}
    ease_ms = max((USUAL_MS[seat.pace] // 2 for seat in eased), default=0)
    return [
        min(delay_ms + ease_ms * (team not in spared), limit_ms // 2)
        for team, delay_ms in enumerate(seating.head_starts.delays_ms)
    ]


def side_delays_ms(seating: Seating, limit_ms: int, presence: Presence) -> list[int]:
    """Nobody waits for a side that is away."""
    if seating.each_alone:
        return [0] * len(seating.sides)
    by_team = team_delays_ms(seating, limit_ms)
    still_in = [side for side in seating.sides if side.left is None]
    racing = [side for side in still_in if any(seating.can_play(seat, presence) for seat in side.seats)]
    racing_ms, least_ms = (min((by_team[it.team] for it in sides), default=0) for sides in (racing, still_in))
    spared_ms = max(racing_ms - least_ms, 0)
    return [max(by_team[side.team] - spared_ms, 0) if side.left is None else 0 for side in seating.sides]
