"""Whose history a finished game goes into, and which of its cards."""

from msgspec import structs

from tornaloco.rooms.base.finished import ClubGame, FinishedGame, Outcome, outcome
from tornaloco.rooms.lobby.seat import Seat
from tornaloco.rooms.lobby.seating import Seating
from tornaloco.rooms.lobby.side import Side
from tornaloco.rooms.state.room_state import RoomState
from tornaloco.rules.play.record import GameRecord
from tornaloco.rules.play.scoring import champions, sides_out


def winning_seats(record: GameRecord, seating: Seating) -> list[Seat]:
    seats = []
    for index in champions(record.rounds[-1].scores, sides_out(record)):
        side = seating.sides[index]
        won = [number for number, played in enumerate(record.rounds, start=1) if played.winner == index]
        seats += [
            seating.seats[it] for it in side.seats if it in seating.seats and side.shares_the_win(it, won)
        ]
    return seats


def outcomes_of(record: GameRecord, seating: Seating) -> list[Outcome]:
    """Those who went come last: a history counts a player's first outcome, and they may hold another seat."""
    winners = winning_seats(record, seating)
    stayed = [
        _own_part(outcome(record, seat.player, index, member), side, seat, seat in winners)
        for index, side in enumerate(seating.sides)
        for member, seat in enumerate(map(seating.seats.get, side.seats))
        if seat and seat.player
    ]
    counted = {(each.side, each.member) for each in stayed}
    went = [  # For them it is a game lost, with no cards to their name.
        Outcome(player, side.names[member], index, member, won=False, total_ms=None, cards=[], left=True)
        for index, side in enumerate(seating.sides)
        for member, player in enumerate(side.players)
        if player and (index, member) not in counted
    ]
    return stayed + went


def finished_game(state: RoomState, game_id: str, club: str | None) -> FinishedGame:
    assert state.match.game
    record = state.match.game.record(state.seating.recorded_sides())
    finished = state.mode.finished(game_id, record, outcomes_of(record, state.seating))
    if state.hides_ranks:
        finished = structs.replace(
            finished, outcomes=[structs.replace(it, won=False) for it in finished.outcomes]
        )
    return structs.replace(finished, club=_for_the_club(state, club) if club else None)


def _for_the_club(state: RoomState, club: str) -> ClubGame:
    sides = state.seating.sides
    gave_way = [(player, index) for index, side in enumerate(sides) for player in side.gave_way]
    stepped_in = [player for side in sides for player in side.stepped_in]
    return ClubGame(club, state.match.spoilt, state.hides_ranks, gave_way, stepped_in)


def _own_part(whole: Outcome, side: Side, seat: Seat, won: bool) -> Outcome:
    sat_out = side.sat_out.get(seat.id, ())
    cards = [card for number, card in enumerate(whole.cards, start=1) if number not in sat_out]
    return structs.replace(whole, cards=cards, won=whole.won and won, left=seat.stand_in)
