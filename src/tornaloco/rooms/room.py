"""A room: it takes a message and the time, and returns effects.

Whoever runs it carries out the effects in order and calls `wake` at `wake_at`. Times are milliseconds on any
clock that never runs backwards. On a real server, `rng` is `secrets.SystemRandom`.
"""

from collections.abc import Callable
from functools import partial
from random import Random

from tornaloco.protocol import inputs as m
from tornaloco.protocol.notices import Beat, Bye, Emoted, Refused, Welcome
from tornaloco.rooms.base.agenda import Agenda
from tornaloco.rooms.base.effects import ConnectionId, Effect, Outbox, Save, Send
from tornaloco.rooms.base.pace import Pace
from tornaloco.rooms.base.refusal import Refusal
from tornaloco.rooms.commands import Commands
from tornaloco.rooms.connections.devices import TurnedAway, admit, enrol
from tornaloco.rooms.connections.presence import Link, Presence
from tornaloco.rooms.game.referee import Referee
from tornaloco.rooms.lobby.options import set_relaxed
from tornaloco.rooms.lobby.seating import own_seat
from tornaloco.rooms.modes.solo import SoloPlan
from tornaloco.rooms.state import FORMAT, IN_GAME, Device, RoomState, Settings, dump
from tornaloco.rooms.views import room_view


def new_room(
    code: str, rng: Random, *, spicy: bool = False, relaxed: bool = False, solo: SoloPlan | None = None
) -> tuple[RoomState, str]:
    """An empty room, and its host's token."""
    state = RoomState(FORMAT, code, Settings(spicy=spicy, locked=solo is not None), solo)
    set_relaxed(state.settings, relaxed)
    return state, enrol(state, rng)[1]


class Room:
    def __init__(
        self,
        state: RoomState,
        now: float,
        pace: Pace,
        rng: Random,
        release: str = "",
        on_slap: Callable[[bool], None] | None = None,
    ) -> None:
        self.state = state
        self._pace = pace
        self._rng = rng
        self._release = release
        self._agenda = Agenda(now)
        self._outbox = Outbox(on_slap)
        self._presence = Presence(state)
        self.referee = Referee(state, self._presence, self._agenda, self._outbox, pace, rng)
        self._commands = Commands(state, self._presence, self.referee, self._outbox, rng)
        self._last_refusal: dict[int, Refused] = {}
        for device in self._presence.seated():  # After a restart, the first page back must not race alone.
            self._presence.links[device] = Link()
            self._await_return(device)
        self.referee.recover()

    @property
    def wake_at(self) -> float | None:
        return self._agenda.next_at

    @property
    def in_play(self) -> bool:
        return self.state.phase in IN_GAME and not self.referee.paused

    def knows(self, line: ConnectionId) -> bool:
        """Whether it has said hello, and been let in."""
        return line in self._presence.device_on

    def snapshot(self) -> bytes:
        return dump(self.state)

    def wake(self, now: float) -> list[Effect]:
        self._agenda.run(now)
        return self._effects()

    def receive(
        self, line: ConnectionId, message: m.Message, now: float, span_ms: float | None = None
    ) -> list[Effect]:
        """`span_ms` is the time since this line's clock read zero, as measured at its socket."""
        self._agenda.now = now
        device = self._presence.device_on.get(line)
        if device is not None and isinstance(message, m.Input):
            self._take(line, self.state.devices[device], message, span_ms)
        elif isinstance(message, m.Probe):
            self._outbox.send([line], Beat())
        elif isinstance(message, m.Unreadable):
            if device is not None and message.n == self.state.devices[device].ack + 1:
                self.state.devices[device].ack += 1
            self._outbox.send([line], Refused(message.n, message.reason, message.detail))
        elif device is None and isinstance(message, m.Hello):
            return self._greet(line, message)
        else:
            self._outbox.send([line], Refused(None, "malformed", "hello comes first, and only once"))
        return self._effects()

    def measure(self, line: ConnectionId, round_trip_ms: float) -> list[Effect]:
        device = self._presence.device_on.get(line)
        if device is not None:
            before = self._presence.quality(device)
            self._presence.links[device].round_trip_ms = round_trip_ms
            self._outbox.must_show |= self._presence.quality(device) != before
        return self._effects()

    def hang_up(self, line: ConnectionId, now: float) -> list[Effect]:
        self._agenda.now = now
        device = self._presence.device_on.get(line)
        if device is not None:
            self._presence.detach(device)
            self._await_return(device)
            self._outbox.must_show = True
        return self._effects()

    def set_storage_away(self, away: bool, now: float) -> list[Effect]:
        """A game that cannot be stored waits."""
        self._agenda.now = now
        self.referee.storage_away = away
        self._look_round()
        return self._effects()

    def _greet(self, line: ConnectionId, hello: m.Hello) -> list[Effect]:
        try:
            device, token = admit(self.state, self._presence, hello, self._rng)
        except TurnedAway as turned:
            return [Send([line], Bye(turned.reason))]
        self._outbox.send(self._presence.lines_of(device.id), Bye("replaced"))
        self._presence.attach(device.id, line)
        self._look_round()
        missed = self._last_refusal.pop(device.id, None)
        if missed and missed.n and 0 < hello.next <= missed.n:
            self._outbox.send([line], missed)
        if self.referee.round:
            self.referee.round.revealer.include(device.id)
        return [Send([line], Welcome(device.id, token, device.ack, self._release)), *self._effects()]

    def _take(self, line: ConnectionId, device: Device, message: m.Input, span_ms: float | None) -> None:
        if message.n != device.ack + 1:
            if message.n > device.ack:
                self._outbox.send([line], Refused(message.n, "gap", f"input {device.ack + 1} comes next"))
            return
        device.ack = message.n
        try:
            if isinstance(message, (m.Move, m.Slap)):
                seat = own_seat(self.state, device.id, message.seat)
                move = message.move if isinstance(message, m.Move) else None
                self.referee.round_numbered(message.round).take(device.id, seat.id, message.ms, span_ms, move)
            elif isinstance(message, m.Emote):
                self._emote(device.id, message)
            else:
                self._commands.obey(device.id, message)
                self._look_round()
                self._outbox.announce()
        except Refusal as refusal:
            refused = Refused(message.n, refusal.reason, refusal.detail)
            if self.state.seats_of(device.id):  # Said again after a reconnect, in case it was lost.
                self._last_refusal[device.id] = refused
            self._outbox.send([line], refused)

    def _emote(self, device: int, message: m.Emote) -> None:
        seat, now = own_seat(self.state, device, message.seat), self._agenda.now
        emoted_at = self._presence.links[device].emoted_at
        if seat.id in emoted_at and now - emoted_at[seat.id] < self._pace.emote_ms:
            raise Refusal("too_fast", "one emote at a time")
        emoted_at[seat.id] = now
        self._outbox.send(self._presence.lines(), Emoted(seat.id, message.emote))

    def _await_return(self, device: int) -> None:
        gone_at = self._presence.links[device].gone_at = self._agenda.now + self._pace.grace_ms
        self._agenda.at(gone_at, partial(self._give_up_on, device, gone_at), lasting=True)

    def _give_up_on(self, device: int, gone_at: float) -> None:
        link = self._presence.links.get(device)
        if link and link.gone_at == gone_at:
            del self._presence.links[device]
            self._look_round()

    def _look_round(self) -> None:
        self.referee.look_round()
        self._outbox.must_show = True

    def _effects(self) -> list[Effect]:
        outbox = self._outbox
        effects: list[Effect] = []
        if outbox.must_save:
            effects.append(Save(outbox.finished))
            outbox.must_save, outbox.finished = False, []
        if outbox.must_show:
            outbox.must_show = False
            if lines := self._presence.lines():
                effects.append(Send(lines, room_view(self.state, self._presence, self.referee)))
        if outbox.sends:
            effects += outbox.sends
            outbox.sends.clear()
        return effects
