"""A game in a room: from one phase to the next, through pauses, to the podium."""

from random import Random
from typing import Literal

from tornaloco.rooms.base.agenda import Agenda
from tornaloco.rooms.base.effects import Outbox
from tornaloco.rooms.base.finished import FinishedGame, Outcome, outcome
from tornaloco.rooms.base.pace import Pace
from tornaloco.rooms.base.refusal import Refusal
from tornaloco.rooms.connections.devices import new_secret
from tornaloco.rooms.connections.presence import Presence
from tornaloco.rooms.game.round import Round
from tornaloco.rooms.lobby.head_starts import adapt
from tornaloco.rooms.lobby.teams import line_up
from tornaloco.rooms.modes.solo import deal_run
from tornaloco.rooms.state import IN_GAME, IN_ROUND, Phase, RoomState
from tornaloco.rules.play.game import Game
from tornaloco.rules.play.race import Race
from tornaloco.rules.play.record import SEED_BITS, leaders

Paused = Literal["host", "empty", "storage"]


class Referee:
    def __init__(
        self, state: RoomState, presence: Presence, agenda: Agenda, outbox: Outbox, pace: Pace, rng: Random
    ) -> None:
        self._state = state
        self._presence = presence
        self._agenda = agenda
        self._outbox = outbox
        self._base_pace = pace
        self._rng = rng
        self.round: Round | None = None
        self.paused: Paused | None = None
        self.storage_away = False

    def recover(self) -> None:
        """Carry on from a stored room. A round that was under way is void."""
        if self._state.phase in IN_ROUND:
            self._void()
        elif self._state.phase == "turning":
            self._offer_the_card(patient=True)
        elif self._state.phase == "result":
            # The step past a result is not stored, but pages may have seen it and pressed Turn or Rematch.
            self._next_card(patient=True)
        self.look_round()

    def start(self, seed: int | None = None) -> None:
        state = self._state
        if state.phase in IN_GAME:
            raise Refusal("wrong_phase", "a game is under way")
        state.sides = line_up(state)
        if seed is None:
            seed = self._rng.getrandbits(SEED_BITS)
        game = (
            deal_run(state.solo, seed)
            if state.solo
            else Game.deal(seed, len(state.sides), state.settings.spicy)
        )
        seats = list(state.seats)
        state.game, state.replay, state.void, state.paused_by_host = game, None, False, False
        state.turner = state.ate_spicy or seats[game.first_turner(len(seats))]
        self._next_card()

    def to_lobby(self) -> None:
        state = self._state
        if state.phase != "over" and not self.paused:
            raise Refusal("wrong_phase", "pause the game first")
        state.game, state.sides, state.paused_by_host = None, [], False
        self._enter("lobby")

    def pause(self, paused: bool) -> None:
        if self._state.phase not in IN_GAME:
            raise Refusal("wrong_phase", "there is no game to pause or resume")
        if self._state.solo and self.round:
            raise Refusal("solo_room", "a solo run pauses only between cards")
        self._state.paused_by_host = paused

    def turn(self, seat: int, round_id: int) -> None:
        state = self._state
        if round_id < state.round or self.round:
            raise Refusal("too_late", "that card has been turned")
        if state.phase != "turning" or self.paused or round_id > state.round:
            raise Refusal("wrong_phase", "there is no card to turn now")
        if seat != state.turner:
            raise Refusal("not_your_turn", "another player turns this card")
        self._turn_the_card()

    def round_numbered(self, round_id: int) -> Round:
        state = self._state
        if self.round and round_id == state.round:
            return self.round
        if round_id > state.round or (round_id == state.round and state.phase == "turning"):
            raise Refusal("too_early", "the card has not been revealed")
        raise Refusal("too_late", "that round is over")

    def look_round(self) -> None:
        """Catch up with who is here: pause, resume, pass cards on, or stop waiting for a side."""
        was_paused, self.paused = self.paused, self._reason_to_pause()
        if self.paused and self.round:
            self._void()
        elif self._state.phase == "turning" and bool(self.paused) != bool(was_paused):
            self._offer_the_card(patient=True)
        elif self.round:
            self.round.seats_changed()

    @property
    def _pace(self) -> Pace:
        return self._base_pace.for_room(self._state.solo is not None, self._state.settings.relaxed)

    @property
    def _game(self) -> Game:
        assert self._state.game, "only a room with a game has rounds"
        return self._state.game

    def _reason_to_pause(self) -> Paused | None:
        state = self._state
        if state.phase not in IN_GAME:
            return None
        if self.storage_away:
            return "storage"
        if state.paused_by_host:
            return "host"
        if state.solo and self.round:  # Walking out on a hard card must not earn another.
            return None
        return "empty" if self._presence.is_deserted() else None

    def _enter(self, phase: Phase) -> None:
        self._state.phase = phase
        self.round = None
        self.paused = self._reason_to_pause()
        self._agenda.clear()
        self._outbox.must_show = True

    def _next_card(self, patient: bool = False) -> None:
        if self._game.deck:
            self._state.round += 1
            self._offer_the_card(patient)
        else:
            self._enter("over")

    def _offer_the_card(self, patient: bool) -> None:
        """`patient` gives people time to come back to the game, even if a bot is to turn."""
        self._enter("turning")
        turner = self._state.seats.get(self._state.turner)
        if not self.paused:
            waits = patient or (turner is not None and turner.device in self._presence.links)
            self._agenda.after(self._pace.turn_ms if waits else self._pace.quick_turn_ms, self._turn_the_card)

    def _turn_the_card(self) -> None:
        state = self._state
        self._enter("countdown")
        state.void = False
        self.round = Round(
            self._game, state, self._presence, self._agenda, self._outbox, self._pace, self._rng, self._settle
        )
        self._outbox.announce()  # Stored now, so that a restart knows this card has been seen.

    def _void(self) -> None:
        self._game.void()
        self._state.void = True
        self._state.round += 1
        self._offer_the_card(patient=True)
        self._outbox.announce()

    def _settle(self, race: Race) -> None:
        state = self._state
        played = self._game.settle(race)
        if played.winner is not None:
            slap = next(slap for slap in played.slaps if slap.side == played.winner)
            state.turner = state.sides[slap.side].seats[slap.player]
            if state.settings.auto_head_start:
                for side, delay_ms in zip(
                    state.sides, adapt(played.delays_ms, slap.side, slap.ms), strict=True
                ):
                    state.delays_ms[side.team] = delay_ms
        if not self._game.deck:
            self._finish()
        self._enter("result")
        # A solo result stays up until the next card is turned, and after the last there is none.
        last_miss = state.solo and not self._game.deck and played.winner is None
        self._agenda.after((self._base_pace if last_miss else self._pace).result_ms, self._next_card)
        self._outbox.announce()

    def _finish(self) -> None:
        state, solo = self._state, self._state.solo
        record = self._game.record([side.names for side in state.sides])
        winners, outcomes = leaders(self._game.scores), []
        for index, side in enumerate(state.sides):
            for member, seat in enumerate(map(state.seats.get, side.seats)):
                if seat and index in winners:
                    seat.wins += 1
                if seat and seat.player:
                    outcomes.append(outcome(record, seat.player, index, member, solo.ghost if solo else None))
        # Last, because a history counts a player's first outcome, and one who left may hold another seat.
        counted = {(each.side, each.member) for each in outcomes}
        outcomes += [  # For one who left, it is a game lost, with no cards to their name.
            Outcome(player, side.names[member], index, member, won=False, total_ms=None, cards=[])
            for index, side in enumerate(state.sides)
            for member, player in enumerate(side.players)
            if player and (index, member) not in counted
        ]
        state.replay = new_secret(self._rng)
        if solo:
            finished = FinishedGame(
                state.replay, solo.mode, record, outcomes, solo.drill, solo.day, solo.ranked
            )
        else:
            finished = FinishedGame(state.replay, "party", record, outcomes)
        self._outbox.finished.append(finished)
