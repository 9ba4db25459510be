"""Closing a round, once nothing that was done in time can still be on its way."""

from collections.abc import Callable

from tornaloco.protocol.notices import Closes
from tornaloco.rooms.base.agenda import Agenda
from tornaloco.rooms.base.effects import Outbox
from tornaloco.rooms.connections.presence import Presence
from tornaloco.rooms.connections.timing import patience_ms
from tornaloco.rooms.lobby.seat import Seat
from tornaloco.rooms.state.room_state import RoomState
from tornaloco.rules.play.race import Race

_BOT_GRACE_MS = 5000
"""How long people who were all wrong wait for a bot that may be cut short."""


class Closing:
    """A connection keeps its order, so a device's confirmation comes after all that it had to send."""

    def __init__(
        self,
        state: RoomState,
        presence: Presence,
        agenda: Agenda,
        outbox: Outbox,
        race: Race,
        reveal_at: float,
        on_close: Callable[[Race], None],
    ) -> None:
        self._state = state
        self._presence = presence
        self._agenda = agenda
        self._outbox = outbox
        self._race = race
        self._reveal_at = reveal_at
        self._on_close = on_close
        self._asked_ms: dict[int, int] = {}
        self._confirmed_ms: dict[int, int] = {}
        self._lost_ms = 0.0
        self._close_at: float | None = None

    def watch(self) -> None:
        """Call after anything that may move the close, or change whom it waits for."""
        close_at = self._ask_around()
        if close_at != self._close_at:
            self._close_at = close_at
            self._agenda.at(close_at, self._close_if_due)

    def confirm(self, device: int, ms: int) -> None:
        if device in self._asked_ms:
            self._confirmed_ms[device] = ms
            self.watch()

    def ask_again(self, device: int) -> None:
        """The question, or its answer, may have been lost with a connection."""
        if self._asked_ms.pop(device, None) is not None:
            self.watch()

    def excuse(self, lost_ms: float) -> None:
        self._lost_ms += lost_ms

    def _close_if_due(self) -> None:
        if self._agenda.now >= self._ask_around():
            self._on_close(self._race)
        else:
            self.watch()

    def _ask_around(self) -> float:
        """Tell the close to each device that has yet to confirm it, and return when the round ends."""
        closes_ms, wait_ms = self._closes_ms(), 0.0
        for device in self._devices_in_play(closes_ms):
            if self._confirmed_ms.get(device, -1) >= closes_ms:
                continue
            wait_ms = max(wait_ms, patience_ms(self._presence.round_trip_ms(device)) + self._lost_ms)
            if self._asked_ms.get(device) != closes_ms:
                self._asked_ms[device] = closes_ms
                notice = Closes(self._state.match.round, closes_ms)
                self._outbox.send(self._presence.connections_of(device), notice)
        return self._reveal_at + closes_ms + wait_ms

    def _closes_ms(self) -> int:
        """The race's own close, or the last slap if every side that is present has slapped."""
        seating, race = self._state.seating, self._race
        people_ms, bots_ms = list[int](), list[int]()
        for side, row in zip(seating.sides, race.rows, strict=True):
            playing = [seating.seats[seat] for seat in side.seats if seating.can_play(seat, self._presence)]
            if playing and all(map(self._may_be_cut_short, playing)):
                bots_ms.append(row.slap.ms if row.slap else race.closes_ms)
            elif row.slap:
                people_ms.append(row.slap.ms)
            elif playing:
                return race.closes_ms
        done_ms = max(people_ms, default=race.closes_ms)
        if not bots_ms:
            return min(race.closes_ms, done_ms)
        right_ms = [row.slap.ms for side, row in enumerate(race.rows) if row.slap and race.is_right(side)]
        bots_done_ms = min(max(bots_ms), done_ms + _BOT_GRACE_MS, *right_ms)
        return min(race.closes_ms, max(done_ms, bots_done_ms))

    def _may_be_cut_short(self, seat: Seat) -> bool:
        """Letting everyone finish is for people's sake, and not for a bot that they did not choose."""
        state = self._state
        is_given = seat.bot == "matched" or (seat.bot is not None and not state.mode.has_lobby)
        return is_given and self._race.rules.everyone_finishes and state.seating.has_people

    def _devices_in_play(self, closes_ms: int) -> set[int]:
        """Those with a player who could still act. A slap is its own player's confirmation."""
        seating, devices = self._state.seating, set()
        for side, row, delay_ms in zip(seating.sides, self._race.rows, self._race.delays_ms, strict=True):
            for player, seat in enumerate(side.seats):
                is_done = delay_ms > closes_ms or (row.slap and row.slap.player == player)
                if not is_done and seating.can_play(seat, self._presence):
                    devices.add(seating.seats[seat].device)
        return {device for device in devices if device is not None}
