"""A round in a room, from the turn of the card until it can be settled."""

from collections.abc import Callable
from math import ceil
from random import Random

from tornaloco.protocol.notices import Rows
from tornaloco.rooms.base.agenda import Agenda
from tornaloco.rooms.base.effects import Outbox
from tornaloco.rooms.base.pace import Pace
from tornaloco.rooms.base.refusal import Refusal
from tornaloco.rooms.connections.presence import Presence
from tornaloco.rooms.connections.timing import allowance_ms
from tornaloco.rooms.game.bot_seats import BotSeats
from tornaloco.rooms.game.reveal import Revealer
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
    ) -> None:
        self._match = state.match
        self._seating = seating = state.seating
        self._presence = presence
        self._agenda = agenda
        self._outbox = outbox
        self._batch_ms = pace.batch_ms
        self._on_close = on_close
        self._places = {
            seat: (index, player)
            for index, side in enumerate(seating.sides)
            for player, seat in enumerate(side.seats)
        }
        self._news_from: set[int | None] = set()
        """Devices whose moves have yet to be passed on; None for news that every device needs."""
        self._close_at: float | None = None

        holders, limit_ms = (
            [seating.holders(side, presence) for side in seating.sides],
            state.options.limit_ms,
        )
        self.race = game.turn(holders, seating.delays_ms(limit_ms), limit_ms)
        reveal_at = agenda.now + pace.countdown_ms
        self.revealer = Revealer(state, presence, agenda, outbox, self.race, reveal_at)
        self._bots = BotSeats(seating, agenda, pace, rng, self.race, reveal_at, self._play)

    def begin(self) -> None:
        self._bots.wake()
        self._watch_the_close()

    def take(self, device: int, seat: int, page_ms: int, span_ms: float | None, move: Move | None) -> None:
        """A person's move, or their slap if there is no move."""
        if seat not in self._places:
            raise Refusal("wrong_phase", "this seat is waiting for the next game")
        ms = self.revealer.judge(device, page_ms, span_ms)
        if not move and self._outbox.on_slap:
            self._outbox.on_slap(ms != page_ms)
        if foul := self._play(seat, ms, move, device):
            raise Refusal(foul, _FOULS[foul])

    def seats_changed(self) -> None:
        for index, side in enumerate(self._seating.sides):
            self.race.pass_cards(index, self._seating.holders(side, self._presence))
        if self._match.phase == "race":
            self.begin()

    def move_on(self) -> None:
        """Close the round now. Every slap that has arrived counts, and so does any made already."""
        if not self.race.rules.waits_for_everyone:
            raise Refusal("wrong_phase", "under these rules a round closes by itself")
        if self._match.phase != "race":
            raise Refusal("too_early", "the card has not been revealed")
        slaps_ms = [row.slap.ms for row in self.race.rows if row.slap]
        self.race.move_on(max([ceil(self._agenda.now - self.revealer.at), *slaps_ms]))
        self._watch_the_close()

    def _play(self, seat: int, ms: int, move: Move | None, device: int | None = None) -> Foul | None:
        side, player = self._places[seat]
        foul = self.race.move(side, player, ms, move) if move else self.race.slap(side, player, ms)
        if foul:
            return foul
        if self._presence.device_on:
            # A lone player's page already shows exactly what the move did.
            self._pass_on(device if move and len(self._seating.sides[side].seats) == 1 else None)
        if self.race.rows[side].slap:
            self._watch_the_close()
        return None

    def _pass_on(self, source: int | None) -> None:
        if not self._news_from:
            # All rooms share one beat, so that a busy server wakes once for many of them.
            self._agenda.at((self._agenda.now // self._batch_ms + 1) * self._batch_ms, self._send_rows)
        self._news_from.add(source)

    def _send_rows(self) -> None:
        only_source = self._news_from.pop() if len(self._news_from) == 1 else None
        self._news_from.clear()
        rows = self.race.rows
        layouts = [row.layout.text for row in rows]
        slaps = [row.slap.ms if row.slap else None for row in rows]
        notice = Rows(self._match.round, layouts, slaps, self._presence.acks())
        self._outbox.send(self._presence.connections(but=only_source), notice)

    def _watch_the_close(self) -> None:
        close_at = self._find_the_close()
        if close_at != self._close_at:
            self._close_at = close_at
            self._agenda.at(close_at, self._close_if_due)

    def _close_if_due(self) -> None:
        if self._close_at is not None and self._agenda.now >= self._close_at:
            self._on_close(self.race)

    def _find_the_close(self) -> float:
        """The close, plus the time that an input made before it may still be on its way."""
        waiting, wait_ms, last_slap_ms = False, 0.0, None
        for side, row in zip(self._seating.sides, self.race.rows, strict=True):
            if row.slap:
                last_slap_ms = max(row.slap.ms, last_slap_ms or 0)
                if len(side.seats) == 1:
                    continue
            for seat in map(self._seating.seats.get, side.seats):
                if seat and self._seating.can_play(seat.id, self._presence):
                    waiting = waiting or not row.slap
                    if seat.device is not None:
                        wait_ms = max(wait_ms, allowance_ms(self._presence.round_trip_ms(seat.device)))
        closes_ms = self.race.closes_ms
        if last_slap_ms is not None and not waiting:
            closes_ms = min(closes_ms, last_slap_ms)
        return self.revealer.at + closes_ms + wait_ms
