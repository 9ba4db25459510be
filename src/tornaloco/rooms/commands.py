"""What each input, other than a move or a slap, does to a room, and who may send it."""

from random import Random

from msgspec import structs

from tornaloco.protocol import inputs
from tornaloco.protocol.notices import Bye
from tornaloco.rooms.base.effects import Outbox
from tornaloco.rooms.base.refusal import Refusal
from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.rooms.connections.door import Door
from tornaloco.rooms.connections.presence import Presence
from tornaloco.rooms.crowd_commands import CrowdCommands
from tornaloco.rooms.game.referee import Referee
from tornaloco.rooms.lobby.names import tidy_name
from tornaloco.rooms.lobby.seat import Seat
from tornaloco.rooms.lobby.stand_ins import give_seat, hand_back, lost_seat
from tornaloco.rooms.modes.crowd import FOR_A_STAND_IN
from tornaloco.rooms.modes.stages import PEDRO
from tornaloco.rooms.state.room_state import RoomState


class Commands:
    def __init__(
        self, state: RoomState, presence: Presence, door: Door, referee: Referee, outbox: Outbox, rng: Random
    ) -> None:
        self._state = state
        self._seating = state.seating
        self._presence = presence
        self._door = door
        self._referee = referee
        self._outbox = outbox
        self._rng = rng
        self._crowd = CrowdCommands(state, referee, rng)

    def obey(self, device: int, command: inputs.Input) -> None:
        self._state.mode.check(command, self._seating)
        self._state.devices.by_id[device].note(command)
        if not isinstance(command, inputs.HostInput):
            self._obey_player(device, command)
        elif self._may_host(device, command) or self._may_step_in(device, command):
            self._obey_host(device, command)
        else:
            raise Refusal("not_host", "only the host may do that")

    def pass_the_room_on(self, gone: int) -> None:
        """A host who gave up their last seat and went is not merely away. But no pupil inherits a crowd."""
        if self._state.crowd:
            return
        devices, seating = self._state.devices, self._seating
        has_left = (
            gone == devices.owner and devices.by_id[gone].leaving and gone not in seating.holding_devices()
        )
        if has_left and (host := self._presence.host(seating.devices())) in seating.devices():
            devices.hand_over(host)

    def _obey_player(self, device: int, command: inputs.Input) -> None:
        seating = self._seating
        match command:
            case inputs.Sit():
                self._sit(device, command)
            case inputs.Rename(seat=seat):
                self._rename(device, seating.find_own(device, seat), command)
            case inputs.Redraw(seat=seat):
                self._crowd.redraw(device, self._seat_at_hand(device, seat))
            case inputs.TakeOver():
                if device != self._state.devices.heir:
                    raise Refusal("not_host", "hosting has not been offered to this device")
                self._state.devices.hand_over(device)
            case inputs.Leave(seat=seat):
                seating.leave(seating.find_own(device, seat))
            case inputs.PickTeam(seat=seat, team=team):
                self._only_between_games()
                seating.pick_team(self._seat_at_hand(device, seat), team)
            case inputs.AteSpicy(seat=seat):
                self._only_between_games()
                seating.claim_first_turn(self._seat_at_hand(device, seat))
            case inputs.SetPace(seat=seat, pace=pace):
                self._only_between_games()
                seating.set_pace(self._seat_at_hand(device, seat), pace)
            case inputs.GoEasy(seat=seat):
                self._only_between_games()
                seating.go_easy_on(seating.find_own(device, seat))
            case inputs.Learn(seat=seat, lessons=lessons):
                seating.find_own(device, seat).learn(lessons)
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
            case inputs.Remove(seat=seat) if self._is_the_absent_hosts(seating.find(seat)):
                self._play_without(seating.find(seat))
            case inputs.Remove(seat=seat):
                self._remove(host, seating.find(seat))
            case inputs.GiveSeat(seat=seat, device=device):
                self._give_seat(seating.find(seat), device)
            case inputs.HandOver(device=device):
                self._hand_over(host, device)
            case inputs.LetIn():
                self._door.expect_a_table()
            case inputs.Configure():
                self._configure(command)
            case inputs.Gather(crowd=wanted):
                self._only_between_games()
                self._crowd.gather(host, wanted)
            case inputs.ConfigureCrowd():
                self._crowd.configure(command)
            case inputs.NextCard(round=round_id):
                self._referee.next_card(round_id)
            case inputs.Finish():
                self._referee.finish_now()
            case inputs.HeadStart(team=team, delay_ms=delay_ms):
                seating.head_starts.fix(team, delay_ms)
            case inputs.Shuffle(teams=count):
                self._only_between_games()
                seating.shuffle(count, self._rng)
            case inputs.Together():
                self._only_between_games()
                seating.play_together(PEDRO.name, PEDRO.avatar)
            case inputs.Start():
                self._referee.start()
            case inputs.ToLobby():
                self._referee.to_lobby()
            case inputs.Pause() | inputs.Resume():
                self._referee.pause(isinstance(command, inputs.Pause))
            case inputs.MoveOn(round=round_id):
                self._referee.round_numbered(round_id).move_on()

    def _is_host(self, device: int) -> bool:
        """With all of a host's powers, which in a crowd nobody stands in for."""
        state = self._state
        return device == (state.devices.owner if state.crowd else state.host(self._presence))

    def _may_host(self, device: int, command: inputs.HostInput) -> bool:
        stands_in = device == self._state.host(self._presence)
        return self._is_host(device) or (stands_in and isinstance(command, FOR_A_STAND_IN))

    def _may_step_in(self, device: int, command: inputs.HostInput) -> bool:
        """What troubles no other player needs no host, which may be a screen that nobody is near."""
        if isinstance(command, inputs.ToLobby):
            return self._referee.paused == "empty" and device in self._seating.devices()
        return isinstance(command, inputs.Pause | inputs.Resume) and self._referee.line_up.devices == {device}

    def _is_the_absent_hosts(self, seat: Seat) -> bool:
        owner = self._state.devices.owner
        return seat.holder == owner and owner not in self._presence.devices

    def _only_between_games(self) -> None:
        if self._state.match.in_game:
            raise Refusal("wrong_phase", "that has to wait until this game is over")

    def _seat_at_hand(self, device: int, seat: int) -> Seat:
        """A device's own seat, or any seat for the host."""
        return self._seating.find(seat) if self._is_host(device) else self._seating.find_own(device, seat)

    def _sit(self, device: int, wish: inputs.Sit) -> None:
        if own := lost_seat(self._seating, self._presence, device, wish):
            self._sit_again(device, own, self._crowd.named(device, wish, own))
            return
        if self._state.options.locked and not self._is_host(device):
            raise Refusal("locked", "the host has locked this room")
        club = self._state.club
        regular = club.regulars.get(fingerprint(wish.player)) if club and wish.player else None
        if regular and regular.pace != wish.pace:
            wish = structs.replace(wish, pace=regular.pace, usual_ms=None)
        self._seating.sit(device, self._crowd.named(device, wish, regular))
        if not self._state.mode.has_lobby:
            self._state.mode.welcome(self._seating, self._state.options)
            self._referee.start()

    def _sit_again(self, device: int, own: Seat, wish: inputs.Sit) -> None:
        tidy_name(wish.name)  # Refused before anything changes.
        was_owner = own.holder == self._state.devices.owner
        self._seating.rename(
            hand_back(self._seating, own, device), wish, in_game=self._state.match.has_cards_to_play
        )
        if was_owner:
            self._state.devices.hand_over(device)

    def _rename(self, device: int, seat: Seat, wish: inputs.Rename) -> None:
        wish = self._crowd.named(device, wish, seat)
        if self._seating.side_of(seat.id) and not seat.unnamed:
            self._only_between_games()
        seat = self._seating.pass_on(seat, wish)
        self._seating.rename(seat, wish, in_game=self._state.match.has_cards_to_play)

    def _hand_over(self, host: int, device: int) -> None:
        owner = self._state.devices.by_id[self._state.devices.owner]
        if host != owner.id and (owner.table or owner.id in self._seating.holding_devices()):
            raise Refusal("standing_in", "the host is expected back")
        self._presence.require(device)
        if device in self._seating.devices():
            self._state.devices.hand_over(device)
        else:
            self._state.devices.offer_hosting(device)

    def _configure(self, wish: inputs.Configure) -> None:
        if wish.rules is not None or wish.teams is not None:
            self._only_between_games()
        if wish.teams is not None:
            self._seating.set_teams(wish.teams, self._rng)
        if wish.auto_head_start is not None:
            self._seating.head_starts.set_auto(wish.auto_head_start)
        self._state.options.configure(wish)

    def _give_seat(self, seat: Seat, device: int | None) -> None:
        """An absent player's cards, or a bot's, go to a spectator or a bot."""
        seating, match = self._seating, self._state.match
        if not seat.bot and seating.can_play(seat.id, self._presence):
            raise Refusal("seat_in_use", f"{seat.name} is still here")
        if device is None:
            if not seat.bot:
                seat.leave_to_a_bot()
            return
        if match.in_game and self._is_the_absent_hosts(seat):
            raise Refusal("standing_in", "only a bot can play for the host")
        self._presence.require(device)
        held = seating.seats_of(device)
        if len(held) > 1 or (match.in_game and any(seating.side_of(own.id) for own in held)):
            raise Refusal("already_playing", f"device {device} is already playing")
        in_play = match.game if match.has_cards_to_play else None
        give_seat(seating, seat, device, len(in_play.rounds) + match.in_round if in_play else None)

    def _play_without(self, seat: Seat) -> None:
        """A stand-in may leave the host out of the next game, but never out of the room."""
        if self._state.match.in_game:
            raise Refusal("standing_in", "the host keeps their place in this game")
        self._seating.set_aside(seat, "left_out")
        self._seating.leave(seat)

    def _remove(self, host: int, seat: Seat) -> None:
        """A device that loses its last seat is shown out, and its token no longer opens a locked room."""
        devices, device = self._state.devices, seat.holder
        self._seating.remove(seat)
        if device is None or device == host or device in self._seating.holding_devices():
            return
        if connections := self._presence.connections_of(device):
            self._outbox.send(connections, Bye("removed"))
            devices.forget(device)
        else:
            devices.by_id[device].mark_removed()
        self._presence.show_out(device)
        if devices.owner == device:
            devices.hand_over(host)
