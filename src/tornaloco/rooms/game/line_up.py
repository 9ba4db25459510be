"""The sides of a game, as their players come and go."""

from tornaloco.rooms.connections.presence import Presence
from tornaloco.rooms.lobby.seat import Seat
from tornaloco.rooms.lobby.seating import Seating
from tornaloco.rooms.lobby.side import Side
from tornaloco.rules.cards.lessons import Lesson
from tornaloco.rules.play.race import Race
from tornaloco.rules.play.record import RoundRecord


class LineUp:
    __slots__ = ("_presence", "_seating", "_took_part")

    def __init__(self, seating: Seating, presence: Presence) -> None:
        self._seating = seating
        self._presence = presence
        self._took_part: set[int] = set()
        """The seats whose own player has been at this round while their side could still slap."""

    @property
    def devices(self) -> set[int]:
        return {seat.device for seat in self._seats() if seat.device is not None}

    @property
    def is_deserted(self) -> bool:
        """Whether the game has people in it, and all are away."""
        devices = self.devices
        return bool(devices) and devices.isdisjoint(self._presence.devices)

    @property
    def is_abandoned(self) -> bool:
        """Whether nobody can come back to the game. Bots that only ever had each other play on."""
        seats = self._seats()
        return not seats or (self._seating.has_people and all(seat.holder is None for seat in seats))

    def is_a_persons(self, seat_id: int) -> bool:
        return any(seat.id == seat_id and not seat.bot for seat in self._seats())

    def count_out(self, number: int) -> None:
        """In this round, a side whose players have all gone is out."""
        for side in self._still_in():
            if self._seating.seats.keys().isdisjoint(side.seats):
                side.go_out(number)
                self._seating.head_starts.count_out(side.team, [other.team for other in self._still_in()])

    def note_who_plays(self, number: int, race: Race, *, revealed: bool) -> None:
        """A round is not theirs who missed part of it, unless they go on to slap."""
        if not revealed:  # So a void round starts afresh too.
            self._took_part.clear()
        for side, row in zip(self._seating.sides, race.rows, strict=True):
            for seat in () if row.slap else side.seats:
                if self._seating.status(seat, self._presence) != "here":
                    self._took_part.discard(seat)
                    side.sit_out(seat, number)
                    continue
                self._took_part.add(seat)
                if not revealed:
                    side.join_in(seat, number)

    def note_slaps(self, number: int, played: RoundRecord) -> None:
        for slap in played.slaps:
            side = self._seating.sides[slap.side]
            if side.seats[slap.player] in self._took_part:
                side.join_in(side.seats[slap.player], number)

    def adapt_head_starts(self, winner: Side, slap_ms: int, limit_ms: int) -> None:
        seating = self._seating
        if seating.head_starts.auto:
            delays_ms = seating.head_starts.delays_ms
            given_ms = {side.team: min(delays_ms[side.team], limit_ms // 2) for side in self._still_in()}
            raced = [side.team for side in seating.sides if self._is_racing(side)]
            seating.head_starts.adapt(given_ms, raced, winner.team, slap_ms)

    def match_the_people(self, rounds: list[RoundRecord], closed_ms: int) -> None:
        """A matched bot learns from those who were there for the whole round."""
        seating = self._seating
        if not any(seat.bot == "matched" for seat in self._seats()):
            return
        people = set(filter(self.is_a_persons, self._took_part))
        if sides := [index for index, side in enumerate(seating.sides) if people.intersection(side.seats)]:
            seating.matching.learn(rounds, sides, closed_ms)

    def lesson_due(self, lessons: list[Lesson]) -> Lesson | None:
        """The first of these that is new to someone at the table."""
        return next((it for it in lessons if any(it in seat.to_learn for seat in self._present())), None)

    def teach(self, lesson: Lesson) -> None:
        for seat in self._present():
            seat.learn([lesson])

    def _present(self) -> list[Seat]:
        return [seat for seat in self._seats() if seat.device in self._presence.devices]

    def _is_racing(self, side: Side) -> bool:
        return any(self._seating.can_play(seat, self._presence) for seat in side.seats)

    def _still_in(self) -> list[Side]:
        return [side for side in self._seating.sides if side.left is None]

    def _seats(self) -> list[Seat]:
        seats = self._seating.seats
        return [seats[seat] for side in self._seating.sides for seat in side.seats if seat in seats]
