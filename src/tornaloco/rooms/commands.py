"""What each input, other than a move or a slap, does to a room, and who may send it."""

from random import Random

from tornaloco.protocol import inputs as m
from tornaloco.protocol.notices import Bye
from tornaloco.rooms.base.effects import Outbox
from tornaloco.rooms.base.refusal import Refusal
from tornaloco.rooms.connections.presence import Presence
from tornaloco.rooms.game.referee import Referee
from tornaloco.rooms.lobby import options as settings
from tornaloco.rooms.lobby import seating as seats
from tornaloco.rooms.lobby import teams
from tornaloco.rooms.state import RoomState, Seat

_IN_SOLO_ROOMS = (m.Sit, m.Turn, m.Pause, m.Resume)


class Commands:
    def __init__(self, state: RoomState, presence: Presence, referee: Referee, outbox: Outbox, rng: Random):
        self._state = state
        self._presence = presence
        self._referee = referee
        self._outbox = outbox
        self._rng = rng

    def obey(self, device: int, command: m.Input) -> None:
        if self._state.solo and not isinstance(command, _IN_SOLO_ROOMS):
            raise Refusal("solo_room", "a solo run has one player and fixed settings")
        if not isinstance(command, m.HostInput):
            self._obey_player(device, command)
        elif device == self._presence.host():
            self._obey_host(device, command)
        else:
            raise Refusal("not_host", "only the host may do that")

    def _obey_player(self, device: int, command: m.Input) -> None:
        state = self._state
        match command:
            case m.Sit():
                self._sit(device, command)
            case m.Leave(seat=seat):
                seats.vacate(state, seats.own_seat(state, device, seat))
            case m.PickTeam(seat=seat, team=team):
                settings.between_games(state)
                teams.pick_team(state, self._seat_at_hand(device, seat), team)
            case m.AteSpicy(seat=seat):
                settings.between_games(state)
                state.ate_spicy = self._seat_at_hand(device, seat).id
            case m.Turn(seat=seat, round=round_id):
                self._referee.turn(seats.own_seat(state, device, seat).id, round_id)

    def _obey_host(self, host: int, command: m.HostInput) -> None:
        state = self._state
        match command:
            case m.AddBot(level=level, team=team):
                settings.between_games(state)
                seats.add_bot(state, level, team)
            case m.SetBot(seat=seat, level=level):
                seats.set_bot(state, seat, level)
            case m.Remove(seat=seat):
                self._remove(host, seats.find_seat(state, seat))
            case m.GiveSeat(seat=seat, device=device):
                seats.give_seat(state, self._presence, seats.find_seat(state, seat), device)
            case m.HandOver(device=device):
                if device not in self._presence.links:
                    raise Refusal("no_device", f"device {device} is not here")
                state.owner = device
            case m.Configure():
                settings.configure(state, command, self._rng)
            case m.HeadStart():
                settings.set_head_start(state, command)
            case m.Shuffle(teams=count):
                settings.between_games(state)
                teams.shuffle_teams(state, count, self._rng)
            case m.Start():
                self._referee.start()
            case m.ToLobby():
                self._referee.to_lobby()
            case m.Pause() | m.Resume():
                self._referee.pause(isinstance(command, m.Pause))

    def _seat_at_hand(self, device: int, seat: int) -> Seat:
        """A device's own seat, or any seat for the host."""
        if device == self._presence.host():
            return seats.find_seat(self._state, seat)
        return seats.own_seat(self._state, device, seat)

    def _sit(self, device: int, wish: m.Sit) -> None:
        state = self._state
        if state.solo and state.seats:
            raise Refusal("solo_room", "a solo run has one player")
        if state.settings.locked and device != self._presence.host():
            raise Refusal("locked", "the host has locked this room")
        seats.sit(state, device, wish)
        if state.solo:
            self._referee.start()

    def _remove(self, host: int, seat: Seat) -> None:
        """A device that loses its last seat is shown out, and its token no longer opens a locked room."""
        state, device = self._state, seat.device
        seats.vacate(state, seat)
        if device is None or device == host or state.seats_of(device):
            return
        self._outbox.send(self._presence.lines_of(device), Bye("removed"))
        self._presence.detach(device)
        self._presence.links.pop(device, None)
        del state.devices[device]
        if state.owner == device:
            state.owner = host
