"""What a player is called in a room: what they typed, or in a crowd a name that was drawn for them."""

from random import Random

from tornaloco.protocol.inputs import Rename, Sit
from tornaloco.rooms.lobby.club_room import Regular
from tornaloco.rooms.lobby.drawn_names import draw_name, is_drawn
from tornaloco.rooms.lobby.seat import Seat
from tornaloco.rooms.lobby.seating import Seating


class Naming:
    __slots__ = ("_rng", "_seating")

    def __init__(self, seating: Seating, rng: Random) -> None:
        self._seating = seating
        self._rng = rng

    def safe_name(self, wish: Sit | Rename, known: Seat | Regular | None) -> str:
        """The one that they have, here or in the club. Nobody may type one."""
        if isinstance(known, Seat) or (known and is_drawn(known.name) and known.name not in self._taken()):
            return known.name
        return draw_name(wish.language, self._rng, self._taken())

    def redraw(self, seat: Seat) -> None:
        """The old name goes from the podium too."""
        name = draw_name(seat.language, self._rng, self._taken())
        self._seating.rename(seat, Rename(0, seat.id, name, language=seat.language), in_game=True)

    def redraw_typed_names(self) -> None:
        seating = self._seating
        self.redraw_absent_names()
        for seat in seating.seats.values():
            if seat.holder is not None and not is_drawn(seat.name):
                self.redraw(seat)
        for side in seating.sides:
            if side.seats[0] not in seating.seats and not is_drawn(side.names[0]):
                side.call(draw_name("en", self._rng, self._taken()))

    def redraw_absent_names(self) -> None:
        """The host has not seen them."""
        for seat in self._seating.aside:
            if not is_drawn(seat.name):
                self.redraw(seat)

    def _taken(self) -> set[str]:
        return {seat.name for seat in self._seating.every_seat()}
