"""A room: it takes a message and the time, and returns effects.

Whoever runs it carries out the effects in order and calls `wake` at `wake_at`. Times are milliseconds on any
clock that never runs backwards. On a real server, `rng` is `secrets.SystemRandom`.
"""

from collections.abc import Callable
from functools import partial
from random import Random

from tornaloco.protocol import inputs
from tornaloco.protocol.notices import Beat, Bye, Emoted, Refused, Time, Welcome
from tornaloco.rooms.audiences.crowd import CrowdAudiences
from tornaloco.rooms.audiences.views import view_for_everyone
from tornaloco.rooms.base.agenda import Agenda
from tornaloco.rooms.base.effects import ConnectionId, Effect, Outbox, Send
from tornaloco.rooms.base.pace import Pace
from tornaloco.rooms.base.refusal import Refusal
from tornaloco.rooms.club_door import ClubDoor
from tornaloco.rooms.commands import Commands
from tornaloco.rooms.connections.devices import Device
from tornaloco.rooms.connections.door import Door, TurnedAway
from tornaloco.rooms.connections.presence import Presence
from tornaloco.rooms.connections.timing import FREEZE_MS
from tornaloco.rooms.errands import Admit, Disband, Erase, Errand, Found, Reopen, Tell, is_all_theirs
from tornaloco.rooms.game.referee import Referee
from tornaloco.rooms.lobby.options import Options
from tornaloco.rooms.lobby.stand_ins import welcome_back
from tornaloco.rooms.modes.crowd import Crowd
from tornaloco.rooms.modes.party import Party
from tornaloco.rooms.state.room_state import Mode, RoomState
from tornaloco.rooms.state.snapshot import dump
from tornaloco.rules.ruleset import PRINTED, Ruleset

PARTY = Party()


def new_room(
    code: str, rng: Random, *, mode: Mode = PARTY, rules: Ruleset = PRINTED, relaxed: bool = False
) -> tuple[RoomState, str]:
    """An empty room, and its host's token."""
    state = RoomState(code, mode, Options(mode.rules(rules), locked=not mode.has_lobby))
    state.options.set_relaxed(relaxed)
    if isinstance(mode, Crowd):
        state.play_as(mode)
    return state, state.devices.enrol(rng)[1]


class Room:
    def __init__(
        self,
        state: RoomState,
        now: float,
        pace: Pace,
        rng: Random,
        release: str = "",
        on_slap: Callable[[bool], None] | None = None,
        standalone: bool = False,
    ) -> None:
        """A `standalone` room runs on its players' one device."""
        self.state = state
        self.erased = False
        """It was an erased player's alone, or a deleted club's, and is dropped in place of being stored."""
        self._pace = pace
        self._release = release
        self._agenda = Agenda(now)
        self._outbox = Outbox(on_slap)
        self._presence = Presence(state.devices)
        self.referee = Referee(state, self._presence, self._agenda, self._outbox, pace, rng, standalone)
        self._door = Door(state.devices, self._presence, self._agenda, self._outbox, rng)
        self._commands = Commands(state, self._presence, self._door, self.referee, self._outbox, rng)
        self.club_door = ClubDoor(state, self._presence, self._door, self.referee, self._outbox, rng)
        self._audiences = CrowdAudiences(state, self._presence, self.referee, self._agenda, self._outbox)
        self._awake_at = now
        """After a freeze, pages have until then to find their way back."""
        self._last_refusal: dict[int, Refused] = {}
        self._emoted_at: dict[int, float] = {}
        """By seat."""
        for device in state.seating.devices():  # After a restart, the first page back must not race alone.
            self._await_return(device)
        self.referee.recover()

    @property
    def wake_at(self) -> float | None:
        return self._agenda.next_at

    @property
    def in_play(self) -> bool:
        return self.state.match.in_game and not self.referee.paused

    def knows(self, connection: ConnectionId) -> bool:
        """Whether it has said hello, and been let in."""
        return connection in self._presence.device_on

    def plays_through(self, connection: ConnectionId) -> bool:
        """Whether it serves a player, or a table screen that players read."""
        device, state = self._presence.device_on.get(connection), self.state
        return device is not None and (state.devices.by_id[device].table or device in state.seating.devices())

    def snapshot(self) -> bytes:
        return dump(self.state)

    def wake(self, now: float) -> list[Effect]:
        self._agenda.run(now)
        return self._effects()

    def receive(
        self, connection: ConnectionId, message: inputs.Message, now: float, span_ms: float | None = None
    ) -> list[Effect]:
        """`span_ms` is the time since this page's clock read zero, as measured at its connection."""
        self._agenda.advance(now)
        device = self._presence.device_on.get(connection)
        if device is not None and isinstance(message, inputs.Input):
            self._take(connection, self.state.devices.by_id[device], message, span_ms)
        elif device is not None and isinstance(message, inputs.Confirm):
            if self.referee.round and message.round == self.state.match.round:
                self.referee.round.closing.confirm(device, message.ms)
        elif device is not None and isinstance(message, inputs.Sight):
            self.referee.set_hidden(message.hidden)
            self._follow_presence()
        elif isinstance(message, inputs.Probe):
            self._outbox.send([connection], Beat())
        elif isinstance(message, inputs.AskTime):
            self._outbox.send([connection], Time(message.asked_ms, round(now, 1)))
        elif isinstance(message, inputs.Unreadable):
            if device is not None:
                self.state.devices.by_id[device].acknowledge(message.n)
            self._outbox.send([connection], Refused(message.n, message.reason, message.detail))
        elif device is None and isinstance(message, inputs.Hello):
            return self._greet(connection, message)
        else:
            self._outbox.send([connection], Refused(None, "malformed", "hello comes first, and only once"))
        return self._effects(device)

    def measure(self, connection: ConnectionId, round_trip_ms: float) -> list[Effect]:
        device = self._presence.device_on.get(connection)
        if device is not None:
            before = self._presence.quality(device)
            self._presence.measure(device, round_trip_ms)
            if self._presence.quality(device) != before:
                self._outbox.show()
        return self._effects(device)

    def hang_up(self, connection: ConnectionId, now: float) -> list[Effect]:
        self._agenda.advance(now)
        device = self._presence.device_on.get(connection)
        if device is not None:
            self._await_return(device)
            self._outbox.show()
        return self._effects()

    def run_errand(self, errand: Errand, now: float) -> list[Effect]:
        self._agenda.advance(now)
        match errand:
            case Reopen(token, player):
                owner = self.state.devices.owner
                self._outbox.send(self._presence.connections_of(owner), Bye("replaced"))
                self.state.devices.rekey(owner, token)
                self.state.give_run_to(player)
            case Erase(keys) if is_all_theirs(self.state, keys):
                self.erased = True
            case Erase(keys, ghost):
                self.state.seating.erase(keys)
                if ghost:
                    self.state.drop_ghost()
                self._follow_presence()
                self._audiences.show_everyone()
            case Disband(club):
                self.erased = self.state.club is not None and self.state.club.id == club
            case Found() | Admit() | Tell():
                self.club_door.run(errand)
                self._follow_presence()
        self._outbox.announce()
        return self._effects()

    def set_storage_away(self, away: bool, now: float) -> list[Effect]:
        """A game that cannot be stored waits. Views are dropped meanwhile, so everyone gets a fresh one."""
        self._agenda.advance(now)
        self.referee.set_storage_away(away)
        self._follow_presence()
        self._audiences.show_everyone()
        return self._effects()

    def lose_time(self, lost_ms: float, now: float) -> list[Effect]:
        """The server stood still this long, which no player may pay for. `now` leaves a freeze out."""
        self._agenda.advance(now)
        if lost_ms > FREEZE_MS:
            self.referee.void_round()
            awake_at = max(now + min(lost_ms, self._pace.waking_ms), self._awake_at)
            self._agenda.postpone(awake_at - max(now, self._awake_at))
            self._awake_at = awake_at
        elif self.referee.round:
            self.referee.round.excuse(lost_ms)
        return self._effects()

    def _greet(self, connection: ConnectionId, hello: inputs.Hello) -> list[Effect]:
        state, presence = self.state, self._presence
        try:
            device, token = self._door.admit(hello, state.seating.holding_devices(), state.closed)
        except TurnedAway as turned:
            return [Send([connection], Bye(turned.reason)), *self._effects()]
        self._outbox.send(presence.connections_of(device.id), Bye("replaced"))
        presence.attach(device.id, connection)
        self.referee.set_hidden(False)
        if welcome_back(state.seating, device.id):
            self._outbox.announce()
        self._follow_presence()
        missed = self._last_refusal.pop(device.id, None)
        if missed and missed.n and 0 < hello.next <= missed.n:
            self._outbox.send([connection], missed)
        if self.referee.round:
            self.referee.round.include(device.id, reconnected=hello.next > 0)
        return [
            Send([connection], Welcome(device.id, token, device.ack, self._release)),
            *self._effects(device.id),
        ]

    def _take(
        self, connection: ConnectionId, device: Device, message: inputs.Input, span_ms: float | None
    ) -> None:
        if not device.acknowledge(message.n):
            if message.n > device.ack:
                self._outbox.send(
                    [connection], Refused(message.n, "gap", f"input {device.ack + 1} comes next")
                )
            return
        try:
            if isinstance(message, (inputs.Move, inputs.Slap)):
                seat = self.state.seating.find_own(device.id, message.seat)
                move = message.move if isinstance(message, inputs.Move) else None
                self.referee.round_numbered(message.round).take(device.id, seat.id, message.ms, span_ms, move)
            elif isinstance(message, inputs.Emote):
                self._emote(device.id, message)
            else:
                self._commands.obey(device.id, message)
                self._follow_presence()
                self._outbox.announce()
                if self._concerns_others(device.id, message):
                    self._audiences.show_everyone()
        except Refusal as refusal:
            refused = Refused(message.n, refusal.reason, refusal.detail)
            if self.state.seating.seats_of(device.id):  # Said again after a reconnect, in case it was lost.
                self._last_refusal[device.id] = refused
            self._outbox.send([connection], refused)

    def _concerns_others(self, device: int, command: inputs.Input) -> bool:
        """Whether it may have changed what any phone in a crowd shows."""
        return isinstance(command, inputs.HostInput) or device == self.state.devices.owner

    def _emote(self, device: int, message: inputs.Emote) -> None:
        if self.state.crowd:
            raise Refusal("not_in_a_crowd", "a crowd has no emotes")
        seat, now = self.state.seating.find_own(device, message.seat), self._agenda.now
        recent = {other: at for other, at in self._emoted_at.items() if now - at < self._pace.emote_ms}
        if seat.id in recent:
            raise Refusal("too_fast", "one emote at a time")
        self._emoted_at = recent | {seat.id: now}
        self._outbox.send(self._presence.connections(), Emoted(seat.id, message.emote))

    def _await_return(self, device: int) -> None:
        gone_at = max(self._agenda.now, self._awake_at) + self._pace.grace_ms
        self._presence.await_return(device, gone_at)
        self._agenda.at(gone_at, partial(self._give_up_on, device, gone_at), lasting=True)

    def _give_up_on(self, device: int, gone_at: float) -> None:
        if self._presence.give_up_on(device, gone_at):
            self._commands.pass_the_room_on(device)
            self._follow_presence()

    def _follow_presence(self) -> None:
        self.referee.follow_presence()
        self._outbox.show()

    def _effects(self, asker: int | None = None) -> list[Effect]:
        return self._outbox.empty(self._views, asker)

    def _views(self, asker: int | None) -> list[Send]:
        state, knocking = self.state, self._door.knocking
        if not (connections := self._presence.connections()):
            return []
        if state.crowd:
            return self._audiences.views(state.crowd, knocking, asker)
        return [Send(connections, view_for_everyone(state, self._presence, self.referee, knocking))]
