"""A solo run: one player against the clock, in a sprint, a drill, the daily deck or a challenge."""

from dataclasses import replace
from typing import ClassVar, Self

from msgspec import Struct, structs

from tornaloco.bots.medals import medal_times_ms
from tornaloco.protocol import inputs
from tornaloco.protocol.views import GhostView, RunView, SoloModeName
from tornaloco.rooms.base.finished import FinishedGame, Ghost, Outcome
from tornaloco.rooms.base.pace import Pace
from tornaloco.rooms.base.refusal import Refusal
from tornaloco.rooms.base.tokens import is_secret
from tornaloco.rooms.connections.timing import PRIVATE, RANKED, Trust
from tornaloco.rooms.lobby.options import Options
from tornaloco.rooms.lobby.seat import Seat
from tornaloco.rooms.lobby.seating import Seating
from tornaloco.rooms.modes.drills import deal_drill, drill_rules
from tornaloco.rooms.modes.ghosts import deal_challenge, ghost_view
from tornaloco.rules.cards.kinds import Kind
from tornaloco.rules.play.game import Game
from tornaloco.rules.play.record import GameRecord
from tornaloco.rules.play.scoring import run_times_ms, run_total_ms
from tornaloco.rules.ruleset import PRINTED, Ruleset

_ALLOWED = (inputs.Sit, inputs.Turn, inputs.Pause, inputs.Resume)


def check_alone(command: inputs.Input, seating: Seating) -> None:
    if not isinstance(command, _ALLOWED) or (isinstance(command, inputs.Sit) and seating.seats):
        raise Refusal("solo_room", "a solo run has one player and fixed options")


class SoloRun(Struct, frozen=True, tag="solo"):
    name: SoloModeName
    seed: int | None = None
    """Fixed for the daily deck; otherwise the room draws one."""
    drill: Kind | None = None
    day: str | None = None
    """The ISO date of the daily deck that this plays, in a challenge too."""
    ranked: bool = False
    ghost: GameRecord | None = None
    """For a challenge: the finished run to race."""
    ghost_game: str | None = None
    """That run's id, or the run as its link carried it."""
    own_ghost: bool = False
    runner: str | None = None
    """For a ranked try: the player whose it is, whoever sits."""

    has_lobby: ClassVar[bool] = False
    stops_mid_round: ClassVar[bool] = False
    """Walking out on a hard card must not earn another. In a standalone room the card waits instead."""
    swaps_void_cards: ClassVar[bool] = True

    @property
    def stored_ghost(self) -> str | None:
        return self.ghost_game if self.ghost_game and is_secret(self.ghost_game) else None

    def without_ghost(self) -> Self:
        return structs.replace(self, ghost=None, ghost_game=None)

    def run_by(self, player: str) -> Self:
        return structs.replace(self, runner=player)

    def rules(self, asked: Ruleset) -> Ruleset:
        """Only a sprint takes house rules."""
        if self.ghost:
            return self.ghost.rules
        if self.drill:
            return drill_rules(self.drill)
        return (asked if self.name == "sprint" else PRINTED).for_a_run()

    def pace(self, usual: Pace) -> Pace:
        return replace(usual, turn_ms=usual.solo_turn_ms, result_ms=usual.solo_result_ms)

    def trust(self) -> Trust:
        return RANKED if self.ranked else PRIVATE

    def check(self, command: inputs.Input, seating: Seating) -> None:
        check_alone(command, seating)

    def welcome(self, seating: Seating, options: Options) -> None:
        pass

    def helps(self, seat: Seat) -> bool:
        """Never where a time is set against another player's."""
        return seat.pace == "little_kid" and self.name in ("sprint", "drill")

    def goes_easy(self, seating: Seating) -> bool:
        return False

    def stage_view(self, game: Game, seating: Seating) -> None:
        return None

    def deal(self, seed: int, sides: int, rules: Ruleset) -> Game:
        seed = seed if self.seed is None else self.seed
        if self.drill:
            return deal_drill(seed, self.drill)
        return deal_challenge(seed, self.ghost) if self.ghost else Game.deal(seed, sides, rules)

    def result_ms(self, game: Game, pace: Pace, usual: Pace) -> float:
        """A result stays up until the next card is turned, and after the last there is none."""
        missed_the_last = not game.deck and game.rounds[-1].winner is None
        return (usual if missed_the_last else pace).result_ms

    def flows(self, game: Game) -> bool:
        """A miss has its coach, and so has all of a drill. A daily try cannot be begun again, so it waits."""
        return self.name in ("sprint", "challenge") and bool(game.deck) and game.rounds[-1].winner is not None

    def ghost_view(self, game: Game) -> GhostView | None:
        return ghost_view(self.ghost, game) if self.ghost else None

    def run_view(self, game: Game) -> RunView:
        ghost, total_ms = self.ghost, run_total_ms(game.rounds)
        return RunView(
            times_ms=run_times_ms(game.rounds),
            total_ms=total_ms,
            medals_ms=None if game.deck else medal_times_ms(game.rounds),
            drill=self.drill,
            day=self.day,
            ranked=self.ranked,
            ghost_game=self.ghost_game,
            ghost_name=ghost.sides[0].players[0] if ghost else None,
            own_ghost=self.own_ghost,
            ghost_times_ms=run_times_ms(ghost.rounds) if ghost else None,
            lead_ms=run_total_ms(ghost.rounds[: len(game.rounds)]) - total_ms if ghost else None,
        )

    def finished(self, game_id: str, record: GameRecord, outcomes: list[Outcome]) -> FinishedGame:
        """A run is won only by beating another player's ghost."""
        raced = None
        outcomes = [structs.replace(outcome, player=self.runner or outcome.player) for outcome in outcomes]
        if self.ghost:
            raced = Ghost(self.ghost.sides[0].players[0], self.stored_ghost, self.own_ghost)
            won = not self.own_ghost and run_total_ms(record.rounds) < run_total_ms(self.ghost.rounds)
            outcomes = [structs.replace(outcome, won=won) for outcome in outcomes]
        return FinishedGame(game_id, self.name, record, outcomes, self.drill, self.day, self.ranked, raced)
