"""A round in a room, from the turn of the card until it can be settled."""

from collections.abc import Callable
from math import ceil
from random import Random

from tornaloco.protocol.notices import Finished, Rows
from tornaloco.rooms.base.agenda import Agenda
from tornaloco.rooms.base.effects import Outbox
from tornaloco.rooms.base.pace import Pace
from tornaloco.rooms.base.refusal import Refusal
from tornaloco.rooms.connections.presence import Presence
from tornaloco.rooms.game.bot_seats import BotSeats
from tornaloco.rooms.game.closing import Closing
from tornaloco.rooms.game.reveal import Revealer
from tornaloco.rooms.lobby.delays import side_delays_ms
from tornaloco.rooms.state.room_state import RoomState
from tornaloco.rules.cards.moves import Move
from tornaloco.rules.play.game import Game
from tornaloco.rules.play.race import Foul, Race

_FOULS: dict[Foul, str] = {
    "not_your_card": "a teammate holds that card",
    "held_back": "your side is giving a head start",
    "frozen": "your side has slapped",
    "too_late": "the round had closed",
    "too_many_moves": "your side has made all the moves that a round allows",
}


class Round:
    def __init__(
        self,
        game: Game,
        state: RoomState,
        presence: Presence,
        agenda: Agenda,
        outbox: Outbox,
        pace: Pace,
        rng: Random,
        on_close: Callable[[Race], None],
        race: Race | None,
    ) -> None:
        """Given a `race` that was set aside, it carries that on."""
        self._state = state
        self._match = state.match
        self._seating = seating = state.seating
        self._presence = presence
        self._agenda = agenda
        self._outbox = outbox
        self._batch_ms = pace.batch_ms
        self._places = {
            seat: (index, player)
            for index, side in enumerate(seating.sides)
            for player, seat in enumerate(side.seats)
        }
        self._news_from: set[int | None] = set()
        """Devices whose moves have yet to be passed on; None for news that every device needs."""

        holders, limit_ms = (
            [seating.holders(side, presence) for side in seating.sides],
            state.options.limit_ms,
        )
        self.race = race or game.turn(holders, side_delays_ms(seating, limit_ms, presence), limit_ms)
        reveal_at = agenda.now + pace.countdown_ms - state.match.spent_ms
        self.revealer = Revealer(state, presence, agenda, outbox, self.race, reveal_at)
        self.closing = Closing(state, presence, agenda, outbox, self.race, reveal_at, on_close)
        kindly = state.mode.goes_easy(seating)
        self._bots = BotSeats(seating, agenda, pace, rng, self.race, reveal_at, kindly)

    @property
    def spent_ms(self) -> int:
        """What the race clock reads. It stands still during a countdown."""
        revealer = self.revealer
        return min(round(max(self._agenda.now, revealer.shown_at) - revealer.at), self.race.closes_ms)

    def begin(self) -> None:
        self._bots.wake(self._play)
        self.closing.watch()

    def take(self, device: int, seat: int, page_ms: int, span_ms: float | None, move: Move | None) -> None:
        """A person's move, or their slap if there is no move."""
        if seat not in self._places:
            raise Refusal("wrong_phase", "this seat is waiting for the next game")
        ms = self.revealer.judge(device, page_ms, span_ms, move is None)
        if not move and self._outbox.on_slap:
            self._outbox.on_slap(ms != page_ms)
        if foul := self._play(seat, ms, move, device):
            raise Refusal(foul, _FOULS[foul])

    def include(self, device: int, reconnected: bool) -> None:
        self.revealer.include(device, reconnected)
        self.closing.ask_again(device)

    def excuse(self, lost_ms: float) -> None:
        """The server stood still for a moment, too short to void the round."""
        self.revealer.excuse(lost_ms)
        self.closing.excuse(lost_ms)

    def seats_changed(self) -> None:
        for index, side in enumerate(self._seating.sides):
            self.race.pass_cards(index, self._seating.holders(side, self._presence))
        if self._match.phase == "race":
            self.begin()

    def finishing(self) -> tuple[int, int]:
        """How many of a crowd have slapped, and how many have or still can."""
        rows = zip(self._seating.sides, self.race.rows, strict=True)
        done = [
            bool(row.slap)
            for side, row in rows
            if row.slap or self._seating.can_play(side.seats[0], self._presence)
        ]
        return sum(done), len(done)

    def move_on(self) -> None:
        """Close the round now. Every slap that has arrived counts, and so does any made already."""
        if not self.race.rules.waits_for_everyone:
            raise Refusal("wrong_phase", "under these rules a round closes by itself")
        if self._match.phase != "race":
            raise Refusal("too_early", "the card has not been revealed")
        slaps_ms = [row.slap.ms for row in self.race.rows if row.slap]
        self.race.move_on(max([ceil(self._agenda.now - self.revealer.at), *slaps_ms]))
        self.closing.watch()

    def _play(self, seat: int, ms: int, move: Move | None, device: int | None = None) -> Foul | None:
        side, player = self._places[seat]
        foul = self.race.move(side, player, ms, move) if move else self.race.slap(side, player, ms)
        if foul:
            return foul
        if self._presence.device_on and not (move and self._state.crowd):
            # A lone player's page already shows exactly what the move did.
            self._pass_on(device if move and len(self._seating.sides[side].seats) == 1 else None)
        if self.race.rows[side].slap:
            self.closing.watch()
        return None

    def _pass_on(self, source: int | None) -> None:
        if not self._news_from:
            # All rooms share one beat, so that a busy server wakes once for many of them.
            self._agenda.at((self._agenda.now // self._batch_ms + 1) * self._batch_ms, self._send_rows)
        self._news_from.add(source)

    def _send_rows(self) -> None:
        only_source = self._news_from.pop() if len(self._news_from) == 1 else None
        self._news_from.clear()
        if self._state.crowd:
            self._count_the_finished()
            return
        rows = self.race.rows
        layouts = [row.layout.text for row in rows]
        slaps = [row.slap.ms if row.slap else None for row in rows]
        notice = Rows(self._match.round, layouts, slaps, self._presence.acks())
        self._outbox.send(self._presence.connections(but=only_source), notice)

    def _count_the_finished(self) -> None:
        """Nobody in a crowd sees another's row."""
        for device in self._state.devices.overseers(self._presence.devices):
            notice = Finished(self._match.round, *self.finishing())
            self._outbox.send(self._presence.connections_of(device), notice)
