"""What each input, other than a move or a slap, does to a room, and who may send it."""

from random import Random

from tornaloco.protocol import inputs
from tornaloco.protocol.notices import Bye
from tornaloco.rooms.base.effects import Outbox
from tornaloco.rooms.base.refusal import Refusal
from tornaloco.rooms.connections.presence import Presence
from tornaloco.rooms.game.referee import Referee
from tornaloco.rooms.lobby.seat import Seat
from tornaloco.rooms.state.room_state import RoomState


class Commands:
    def __init__(self, state: RoomState, presence: Presence, referee: Referee, outbox: Outbox, rng: Random):
        self._state = state
        self._seating = state.seating
        self._presence = presence
        self._referee = referee
        self._outbox = outbox
        self._rng = rng

    def obey(self, device: int, command: inputs.Input) -> None:
        self._state.mode.check(command, self._seating)
        if not isinstance(command, inputs.HostInput):
            self._obey_player(device, command)
        elif self._is_host(device):
            self._obey_host(device, command)
        else:
            raise Refusal("not_host", "only the host may do that")

    def _obey_player(self, device: int, command: inputs.Input) -> None:
        seating = self._seating
        match command:
            case inputs.Sit():
                self._sit(device, command)
            case inputs.Leave(seat=seat):
                seating.leave(seating.find_own(device, seat))
            case inputs.PickTeam(seat=seat, team=team):
                self._only_between_games()
                seating.pick_team(self._seat_at_hand(device, seat), team)
            case inputs.AteSpicy(seat=seat):
                self._only_between_games()
                seating.claim_first_turn(self._seat_at_hand(device, seat))
            case inputs.Turn(seat=seat, round=round_id):
                self._referee.turn(seating.find_own(device, seat).id, round_id)

    def _obey_host(self, host: int, command: inputs.HostInput) -> None:
        seating = self._seating
        match command:
            case inputs.AddBot(level=level, team=team):
                self._only_between_games()
                seating.add_bot(level, team)
            case inputs.SetBot(seat=seat, level=level):
                seating.set_bot(seating.find(seat), level)
            case inputs.Remove(seat=seat):
                self._remove(host, seating.find(seat))
            case inputs.GiveSeat(seat=seat, device=device):
                self._give_seat(seating.find(seat), device)
            case inputs.HandOver(device=device):
                self._presence.require(device)
                self._state.devices.hand_over(device)
            case inputs.Configure():
                self._configure(command)
            case inputs.HeadStart(team=team, delay_ms=delay_ms):
                seating.head_starts.fix(team, delay_ms)
            case inputs.Shuffle(teams=count):
                self._only_between_games()
                seating.shuffle(count, self._rng)
            case inputs.Start():
                self._referee.start()
            case inputs.ToLobby():
                self._referee.to_lobby()
            case inputs.Pause() | inputs.Resume():
                self._referee.pause(isinstance(command, inputs.Pause))
            case inputs.MoveOn(round=round_id):
                self._referee.round_numbered(round_id).move_on()

    def _is_host(self, device: int) -> bool:
        return device == self._presence.host(self._seating.devices())

    def _only_between_games(self) -> None:
        if self._state.match.in_game:
            raise Refusal("wrong_phase", "that has to wait until this game is over")

    def _seat_at_hand(self, device: int, seat: int) -> Seat:
        """A device's own seat, or any seat for the host."""
        return self._seating.find(seat) if self._is_host(device) else self._seating.find_own(device, seat)

    def _sit(self, device: int, wish: inputs.Sit) -> None:
        if self._state.options.locked and not self._is_host(device):
            raise Refusal("locked", "the host has locked this room")
        self._seating.sit(device, wish)
        if not self._state.mode.has_lobby:
            self._referee.start()

    def _configure(self, wish: inputs.Configure) -> None:
        if wish.rules is not None or wish.teams is not None:
            self._only_between_games()
        if wish.teams is not None:
            self._seating.set_teams(wish.teams, self._rng)
        if wish.auto_head_start is not None:
            self._seating.head_starts.set_auto(wish.auto_head_start)
        self._state.options.configure(wish)

    def _give_seat(self, seat: Seat, device: int | None) -> None:
        """An absent player's seat, or a bot's, goes to a spectator or a bot."""
        seating = self._seating
        if not seat.bot and seating.can_play(seat.id, self._presence):
            raise Refusal("seat_in_use", f"{seat.name} is still here")
        if device is None:
            seating.stand_in_for(seat)
            return
        self._presence.require(device)
        held = seating.seats_of(device)
        is_playing = self._state.match.in_game and any(seating.is_dealt_in(own.id) for own in held)
        if is_playing or len(held) > 1:
            raise Refusal("already_playing", f"device {device} is already playing")
        seating.give(seat, device)

    def _remove(self, host: int, seat: Seat) -> None:
        """A device that loses its last seat is shown out, and its token no longer opens a locked room."""
        devices, device = self._state.devices, seat.device
        self._seating.remove(seat)
        if device is None or device == host or self._seating.seats_of(device):
            return
        self._outbox.send(self._presence.connections_of(device), Bye("removed"))
        self._presence.show_out(device)
        devices.forget(device)
        if devices.owner == device:
            devices.hand_over(host)
