"""A party: people and bots at one table. Its methods say what any mode decides."""

from typing import ClassVar, Self

from msgspec import Struct

from tornaloco.protocol.inputs import ConfigureCrowd, Input, NextCard, Redraw
from tornaloco.protocol.views import GhostView, ModeName, RunView, StageView
from tornaloco.rooms.base.finished import FinishedGame, Outcome
from tornaloco.rooms.base.pace import Pace
from tornaloco.rooms.base.refusal import Refusal
from tornaloco.rooms.connections.timing import PRIVATE, Trust
from tornaloco.rooms.lobby.options import Options
from tornaloco.rooms.lobby.seat import Seat
from tornaloco.rooms.lobby.seating import Seating
from tornaloco.rules.play.game import Game
from tornaloco.rules.play.record import GameRecord
from tornaloco.rules.ruleset import Ruleset


class Party(Struct, frozen=True, tag="party"):
    name: ClassVar[ModeName] = "party"
    has_lobby: ClassVar[bool] = True
    """Without one, the room is closed to others, and its game starts when its host sits."""
    stops_mid_round: ClassVar[bool] = True
    """Whether a pause, or everyone's absence, voids the round under way."""
    swaps_void_cards: ClassVar[bool] = True
    stored_ghost: ClassVar[str | None] = None
    """The id of a stored run that it holds a copy of."""
    runner: ClassVar[str | None] = None

    def without_ghost(self) -> Self:
        return self

    def run_by(self, player: str) -> Self:
        return self

    def rules(self, asked: Ruleset) -> Ruleset:
        return asked

    def pace(self, usual: Pace) -> Pace:
        return usual

    def trust(self) -> Trust:
        """How far a page's own times are believed."""
        return PRIVATE

    def check(self, command: Input, seating: Seating) -> None:
        """Refuse an input that has no place in this mode."""
        if isinstance(command, ConfigureCrowd | NextCard | Redraw):
            raise Refusal("only_in_a_crowd", "this room is not a crowd")

    def welcome(self, seating: Seating, options: Options) -> None:
        """Set the table for the one player of a room that has no lobby."""

    def helps(self, seat: Seat) -> bool:
        """Whether its player is shown the sequence in a row, and the finger."""
        return not seat.bot and (seat.pace == "little_kid" or seat.eased)

    def goes_easy(self, seating: Seating) -> bool:
        """Whether a matched bot does."""
        return any(seat.eased for seat in seating.seats.values())

    def deal(self, seed: int, sides: int, rules: Ruleset) -> Game:
        return Game.deal(seed, sides, rules)

    def result_ms(self, game: Game, pace: Pace, usual: Pace) -> float:
        """How long the latest round's result is shown."""
        return pace.result_ms

    def flows(self, game: Game) -> bool:
        """Whether the next card follows the latest by itself, at once."""
        return False

    def ghost_view(self, game: Game) -> GhostView | None:
        return None

    def run_view(self, game: Game) -> RunView | None:
        return None

    def stage_view(self, game: Game, seating: Seating) -> StageView | None:
        return None

    def finished(self, game_id: str, record: GameRecord, outcomes: list[Outcome]) -> FinishedGame:
        """What the game counts for."""
        return FinishedGame(game_id, self.name, record, outcomes)
