"""A game in a room: from one phase to the next, through pauses, to the podium."""

from dataclasses import replace
from functools import partial
from random import Random

from msgspec import structs

from tornaloco.protocol.views import Paused, Phase
from tornaloco.rooms.base.agenda import Agenda
from tornaloco.rooms.base.effects import Outbox
from tornaloco.rooms.base.pace import Pace
from tornaloco.rooms.base.refusal import Refusal
from tornaloco.rooms.base.tokens import new_secret
from tornaloco.rooms.connections.presence import Presence
from tornaloco.rooms.game.line_up import LineUp
from tornaloco.rooms.game.outcomes import finished_game, winning_seats
from tornaloco.rooms.game.round import Round
from tornaloco.rooms.lobby.pacing import follow_paces
from tornaloco.rooms.state.room_state import RoomState
from tornaloco.rules.cards.lessons import Lesson, lessons_for
from tornaloco.rules.cards.tornado import Tornado
from tornaloco.rules.play.game import Game
from tornaloco.rules.play.race import Race
from tornaloco.rules.play.record import SEED_BITS

NOBODY = 0
"""No seat has this number, so the card turns by itself."""


class Referee:
    def __init__(
        self,
        state: RoomState,
        presence: Presence,
        agenda: Agenda,
        outbox: Outbox,
        pace: Pace,
        rng: Random,
        standalone: bool,
    ) -> None:
        self._state = state
        self._match = state.match
        self._presence = presence
        self._agenda = agenda
        self._outbox = outbox
        self.usual_pace = pace
        self._rng = rng
        self._standalone = standalone
        self._storage_away = False
        self._hidden = False
        self._set_aside: Race | None = None
        self.line_up = LineUp(state.seating, presence)
        self.round: Round | None = None
        self.paused: Paused | None = None
        self.flowing = False
        self.lesson: Lesson | None = None
        self.waits_for_host = False

    @property
    def race(self) -> Race | None:
        """The one under way, or waiting to go on."""
        return self.round.race if self.round else self._set_aside

    def recover(self) -> None:
        """Carry on from a stored room. A round that was under way is void."""
        if self._match.in_round:
            self._void(spoils=True)
        elif self._match.phase == "turning":
            self._offer_the_card(patient=True)
        elif self._match.phase == "result":
            # The step past a result is not stored, but pages may have seen it and pressed Turn or Rematch.
            self._next_card(patient=True)
        self.follow_presence()

    def start(self, seed: int | None = None) -> None:
        match, seating, rules = self._match, self._state.seating, self._state.options.rules
        if match.in_game:
            raise Refusal("wrong_phase", "a game is under way")
        seating.line_up(rules.contest.min_sides)
        seating.give_help(self._state.mode.helps)
        if seed is None:
            seed = self._rng.getrandbits(SEED_BITS)
        game, seats = self._state.mode.deal(seed, len(seating.sides), rules), list(seating.seats)
        match.game, match.replay, match.void, match.paused_by_host = game, None, False, False
        match.spoilt, match.turner = False, NOBODY
        if crowd := self._state.crowd:
            self._state.play_as(structs.replace(crowd, teaching=False))
        else:
            match.turner = seating.ate_spicy or seats[game.first_turner(len(seats))]
        self._next_card()

    def to_lobby(self) -> None:
        if self._match.phase != "over" and not self.paused:
            raise Refusal("wrong_phase", "pause the game first")
        self.clear_the_table()

    def clear_the_table(self) -> None:
        self._match.game, self._match.paused_by_host = None, False
        self._set_aside, self._match.spent_ms = None, 0
        self._state.seating.disband()
        self._enter("lobby")
        self._outbox.announce()

    def finish_now(self) -> None:
        match, seating = self._match, self._state.seating
        if not match.in_game or not self._game.rounds:
            raise Refusal("wrong_phase", "no card has been played yet")
        if self._game.deck:
            seating.end_after(len(self._game.rounds))
            self._game.end_early(len(seating.sides))
            self._finish()
        match.void = match.paused_by_host = False
        self._next_card()

    def pause(self, paused: bool) -> None:
        if not self._match.in_game:
            raise Refusal("wrong_phase", "there is no game to pause or resume")
        if self._must_play_on:
            raise Refusal("solo_room", "a solo run pauses only between cards")
        self._match.paused_by_host = paused

    def void_round(self) -> None:
        """In any mode, since the fault is the server's."""
        if self.round:
            self._void(spoils=True)

    def set_storage_away(self, away: bool) -> None:
        self._storage_away = away

    def set_hidden(self, hidden: bool) -> None:
        """A server's game goes on, whoever looks away."""
        self._hidden = hidden and self._standalone

    def turn(self, seat: int, round_id: int) -> None:
        match = self._match
        if round_id < match.round or self.round or self.lesson:
            raise Refusal("too_late", "that card has been turned")
        if match.phase != "turning" or self.paused or round_id > match.round:
            raise Refusal("wrong_phase", "there is no card to turn now")
        if seat != match.turner:
            raise Refusal("not_your_turn", "another player turns this card")
        self._turn_the_card()

    def next_card(self, round_id: int) -> None:
        """A crowd's host need not wait for a result to be read."""
        match = self._match
        if round_id != match.round or self.round or self.lesson:
            raise Refusal("too_late", "that card has been turned")
        if not match.in_game or self.paused:
            raise Refusal("wrong_phase", "there is no card to turn now")
        if match.phase == "result":
            self._next_card()
        if match.phase == "turning":
            self._turn_the_card()

    def round_numbered(self, round_id: int) -> Round:
        match = self._match
        if self.round and round_id == match.round:
            return self.round
        if round_id > match.round or (round_id == match.round and match.phase == "turning"):
            raise Refusal("too_early", "the card has not been revealed")
        raise Refusal("too_late", "that round is over")

    def follow_presence(self) -> None:
        """Catch up with who is here: pause, resume, pass cards on, or stop waiting for a side."""
        if self._match.has_cards_to_play:
            self._deal_in_latecomers()
            self._state.seating.give_help(self._state.mode.helps)
            self.line_up.count_out(self._number)
            if self.line_up.is_abandoned:
                self.clear_the_table()
        if not self._match.in_game:
            self._ready_the_lobby()
        was_paused, self.paused = self.paused, self._reason_to_pause()
        if self.paused and self.round:
            self._void(spoils=self.paused == "storage")
        elif self._match.phase == "turning" and bool(self.paused) != bool(was_paused):
            self._offer_the_card(patient=True)
        elif self._match.phase == "turning" and not self.lesson and self.waits_for_host != self._is_the_hosts:
            self._offer_the_card(patient=False)
        elif self.round:
            self.line_up.note_who_plays(self._number, self.round.race, revealed=self._match.phase == "race")
            self.round.seats_changed()

    @property
    def _pace(self) -> Pace:
        pace, options = self._state.mode.pace(self.usual_pace), self._state.options
        return pace.relaxed(chosen=not options.relaxed_by_need) if options.relaxed else pace

    @property
    def _game(self) -> Game:
        assert self._match.game, "only a room with a game has rounds"
        return self._match.game

    @property
    def _number(self) -> int:
        """Of the round under way, or else of the next."""
        return len(self._game.rounds) + 1

    @property
    def _must_play_on(self) -> bool:
        return self.round is not None and not self._state.mode.stops_mid_round

    @property
    def _keeps_the_card(self) -> bool:
        """With no server, a run stops when its page does. That must not earn another card."""
        return self._standalone and not self._state.mode.stops_mid_round

    @property
    def _is_the_hosts(self) -> bool:
        """Whether the next card is theirs to turn. It never waits for one who is away."""
        crowd, is_here = self._state.crowd, self._state.devices.owner in self._presence.devices
        return bool(crowd and crowd.host_paced and is_here and self._game.rounds)

    def _deal_in_latecomers(self) -> None:
        if self._state.crowd and not self.round:
            for _ in range(self._state.seating.deal_in_latecomers(self._number)):
                self._game.add_side()

    def _reason_to_pause(self) -> Paused | None:
        if not self._match.in_game:
            return None
        if self._storage_away:
            return "storage"
        if self._match.paused_by_host:
            return "host"
        unwatched = self.usual_pace.needs_an_audience and not self._presence.devices
        is_empty = unwatched or self._hidden or self.line_up.is_deserted
        return "empty" if is_empty and (self._keeps_the_card or not self._must_play_on) else None

    def _enter(self, phase: Phase) -> None:
        self._match.phase = phase
        self.round, self.flowing, self.lesson, self.waits_for_host = None, False, None, False
        self.paused = self._reason_to_pause()
        self._agenda.clear()
        self._outbox.show()

    def _next_card(self, patient: bool = False) -> None:
        if self._game.deck:
            self._match.round += 1
            self._offer_the_card(patient)
        else:
            self._enter("over")
            self._state.seating.stop_going_easy()
            self._ready_the_lobby()

    def _ready_the_lobby(self) -> None:
        self._state.seating.drop_needless_teams()
        if self._state.mode.has_lobby and not self._state.crowd:
            follow_paces(self._state.seating, self._state.options)

    def _offer_the_card(self, patient: bool) -> None:
        """`patient` gives people time to come back to the game, even if a bot is to turn."""
        self._enter("turning")
        self._deal_in_latecomers()
        turner, self.waits_for_host = self._state.seating.seats.get(self._match.turner), self._is_the_hosts
        if not (self.paused or self.waits_for_host):
            waits = patient or (turner is not None and turner.device in self._presence.devices)
            self._agenda.after(self._pace.turn_ms if waits else self._pace.quick_turn_ms, self._turn_the_card)

    def _flow_on(self, flow_ms: float) -> None:
        """Never for a player who has just gone, since the card would run out on them."""
        self._next_card()
        if not self.paused and all(map(self._presence.connections_of, self.line_up.devices)):
            self._turn_the_card(flow_ms)

    def _teach(self, lesson: Lesson) -> None:
        def go_on() -> None:
            self.line_up.teach(lesson)
            self._turn_the_card()

        self._enter("turning")
        self.lesson = lesson
        self._agenda.after(self._pace.lesson_ms, go_on)

    def _turn_the_card(self, flow_ms: float | None = None) -> None:
        lessons = lessons_for(Tornado.parse(self._game.deck[0].front), self._game.spice)
        if self._pace.lesson_ms and (lesson := self.line_up.lesson_due(lessons)):
            self._teach(lesson)
            return
        self._enter("countdown")
        self._match.void, self.flowing = False, flow_ms is not None
        self.round = Round(
            self._game,
            self._state,
            self._presence,
            self._agenda,
            self._outbox,
            self._pace if flow_ms is None else replace(self._pace, countdown_ms=flow_ms),
            self._rng,
            on_close=self._settle,
            race=self._set_aside,
        )
        self._set_aside = None
        self.line_up.note_who_plays(self._number, self.round.race, revealed=False)
        self._agenda.at(self.round.revealer.shown_at, self._begin_the_race)
        self._outbox.announce()  # Stored now, so that a restart knows this card has been seen.

    def _begin_the_race(self) -> None:
        assert self.round, "a new phase clears the agenda"
        self._match.phase = "race"
        self.round.begin()

    def _void(self, *, spoils: bool) -> None:
        self._match.spoilt |= spoils
        if not self._keeps_the_card:
            if self._state.mode.swaps_void_cards:
                self._game.void()
        elif self.round:
            self._set_aside, self._match.spent_ms = self.round.race, self.round.spent_ms
        self._match.void = True
        self._match.round += 1
        self._offer_the_card(patient=True)
        self._outbox.announce()

    def _settle(self, race: Race) -> None:
        game, seating = self._game, self._state.seating
        played, self._match.spent_ms = game.settle(race), 0
        self.line_up.note_slaps(len(game.rounds), played)
        self.line_up.match_the_people(game.rounds, race.closes_ms)
        if played.winner is not None and not self._state.crowd:
            slap = next(slap for slap in played.slaps if slap.side == played.winner)
            slapper = seating.sides[slap.side].seats[slap.player]
            if self._pace.bots_turn or self.line_up.is_a_persons(slapper):
                self._match.turner = slapper
            self.line_up.adapt_head_starts(seating.sides[slap.side], slap.ms, race.limit_ms)
        if not game.deck:
            self._finish()
        self._enter("result")
        mode, flow_ms = self._state.mode, self._pace.flow_ms
        if flow_ms is not None and mode.flows(game):
            self.flowing = True
            self._agenda.after(flow_ms, partial(self._flow_on, flow_ms))
        else:
            self._agenda.after(mode.result_ms(game, self._pace, self.usual_pace), self._next_card)
        self._outbox.announce()

    def _finish(self) -> None:
        state, replay = self._state, new_secret(self._rng)
        finished = finished_game(state, replay, state.club.id if state.club else None)
        for seat in () if state.hides_ranks else winning_seats(finished.record, state.seating):
            state.seating.count_win(seat)
        self._match.replay = replay
        self._outbox.finish(finished)
