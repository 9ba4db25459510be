"""A crowd: up to 100 players, each with their own four cards, racing for points."""

from dataclasses import replace
from typing import ClassVar, Self

from msgspec import structs

from tornaloco.protocol import inputs
from tornaloco.protocol.views import ModeName
from tornaloco.rooms.base.pace import Pace
from tornaloco.rooms.base.refusal import Refusal
from tornaloco.rooms.lobby.seat import Seat
from tornaloco.rooms.lobby.seating import Seating
from tornaloco.rooms.modes.party import Party
from tornaloco.rules.play.game import Game
from tornaloco.rules.ruleset import Ruleset

_RESULT_FACTOR = 1.5
"""There are the top five to read as well."""
_OF_A_TABLE = (
    *(inputs.PickTeam, inputs.Shuffle, inputs.Together),
    *(inputs.HeadStart, inputs.GoEasy, inputs.AteSpicy, inputs.GiveSeat),
)
FOR_A_STAND_IN = (inputs.Start, inputs.MoveOn, inputs.NextCard, inputs.Resume)
"""Whoever hosts while a teacher is away is a pupil, and may only keep the game going."""


class Crowd(Party, frozen=True, tag="crowd"):
    typed_names: bool = False
    ranks_hidden: bool = False
    host_paced: bool = False
    """After the first, each card waits for the host."""
    teaching: bool = False
    """Every screen has been asked to show the tutorial."""

    name: ClassVar[ModeName] = "crowd"

    def chosen(self, wish: inputs.ConfigureCrowd) -> Self:
        choices = {name: getattr(wish, name) for name in self.__struct_fields__}
        return structs.replace(self, **{name: on for name, on in choices.items() if on is not None})

    def pace(self, usual: Pace) -> Pace:
        return replace(usual, result_ms=usual.result_ms * _RESULT_FACTOR)

    def check(self, command: inputs.Input, seating: Seating) -> None:
        divides = isinstance(command, inputs.Configure) and (command.teams or command.auto_head_start)
        if divides or isinstance(command, _OF_A_TABLE):
            raise Refusal("not_in_a_crowd", "in a crowd everyone plays alone, and from the same moment")

    def helps(self, seat: Seat) -> bool:
        """Any pupil could call themselves a little kid."""
        return False

    def deal(self, seed: int, sides: int, rules: Ruleset) -> Game:
        return Game.deal(seed, sides, replace(rules, scoring="points"))
