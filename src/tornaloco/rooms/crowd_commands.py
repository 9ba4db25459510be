"""The commands that make a crowd and name its players. `Commands` has checked who sent them."""

from random import Random
from typing import TypeVar

from msgspec import structs

from tornaloco.protocol import inputs
from tornaloco.rooms.base.refusal import Refusal
from tornaloco.rooms.game.referee import Referee
from tornaloco.rooms.lobby.club_room import Regular
from tornaloco.rooms.lobby.naming import Naming
from tornaloco.rooms.lobby.seat import Seat
from tornaloco.rooms.modes.crowd import Crowd
from tornaloco.rooms.modes.party import Party
from tornaloco.rooms.state.room_state import RoomState

Wish = TypeVar("Wish", inputs.Sit, inputs.Rename)


class CrowdCommands:
    __slots__ = ("_naming", "_referee", "_state")

    def __init__(self, state: RoomState, referee: Referee, rng: Random) -> None:
        self._state = state
        self._referee = referee
        self._naming = Naming(state.seating, rng)

    def gather(self, host: int, wanted: bool) -> None:
        """Those who are there keep their names, which the host has seen."""
        if host != self._state.devices.owner:
            raise Refusal("standing_in", "nobody here could host a crowd, or make it a party again")
        if wanted != bool(self._state.crowd):
            if wanted:
                self._naming.redraw_absent_names()
            self._state.play_as(Crowd() if wanted else Party())
            self._referee.clear_the_table()

    def configure(self, wish: inputs.ConfigureCrowd) -> None:
        crowd = self._state.crowd
        assert crowd, "any other mode refuses it"
        if crowd.typed_names and wish.typed_names is False:
            self._naming.redraw_typed_names()
        self._state.play_as(crowd.chosen(wish))

    def redraw(self, device: int, seat: Seat) -> None:
        if seat.holder != device:
            self._state.seating.forbid_typing(seat.holder)
        self._naming.redraw(seat)

    def named(self, device: int, wish: Wish, known: Seat | Regular | None) -> Wish:
        """With a drawn name in place of the typed one, unless this device may type."""
        crowd = self._state.crowd
        if not crowd or (crowd.typed_names and device not in self._state.seating.may_not_type):
            return wish
        return structs.replace(wish, name=self._naming.safe_name(wish, known))
