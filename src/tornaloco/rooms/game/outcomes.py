"""Whose history a finished game goes into."""

from tornaloco.rooms.base.finished import Outcome, outcome
from tornaloco.rooms.lobby.seating import Seating
from tornaloco.rules.play.record import GameRecord


def outcomes_of(record: GameRecord, seating: Seating) -> list[Outcome]:
    """Those who went come last: a history counts a player's first outcome, and they may hold another seat."""
    stayed = [
        outcome(record, seat.player, index, member)
        for index, side in enumerate(seating.sides)
        for member, seat in enumerate(map(seating.seats.get, side.seats))
        if seat and seat.player
    ]
    counted = {(each.side, each.member) for each in stayed}
    went = [  # For them it is a game lost, with no cards to their name.
        Outcome(player, side.names[member], index, member, won=False, total_ms=None, cards=[])
        for index, side in enumerate(seating.sides)
        for member, player in enumerate(side.players)
        if player and (index, member) not in counted
    ]
    return stayed + went
