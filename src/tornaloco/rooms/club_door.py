"""A club's room opens only to those whom the service sends, with a token for each."""

from collections.abc import Collection
from random import Random

from tornaloco.protocol.notices import Bye
from tornaloco.rooms.base.effects import Outbox
from tornaloco.rooms.connections.door import Door
from tornaloco.rooms.connections.presence import Presence
from tornaloco.rooms.errands import Admit, ClubErrand, Found, Roll, Tell
from tornaloco.rooms.game.referee import Referee
from tornaloco.rooms.lobby.club_room import Brief
from tornaloco.rooms.state.room_state import RoomState


class ClubDoor:
    def __init__(
        self, state: RoomState, presence: Presence, door: Door, referee: Referee, outbox: Outbox, rng: Random
    ) -> None:
        self._state = state
        self._presence = presence
        self._door = door
        self._referee = referee
        self._outbox = outbox
        self._rng = rng

    def run(self, errand: ClubErrand) -> None:
        state, brief = self._state, errand.brief
        if isinstance(errand, Found) and not state.club:
            state.become_a_clubs(brief)
            if founder := state.devices.by_id.get(errand.device):
                founder.belong_to(errand.player)
        if not state.club or state.club.id != brief.id:
            return
        if isinstance(errand, Tell):
            self._show_out(errand.gone)
        if brief.edition < state.club.edition:  # The link changed while this was on its way.
            return
        self._follow(brief)
        if isinstance(errand, Admit):
            state.club.regulars.update(errand.regulars)
            self._admit(errand)

    def roll(self) -> Roll:
        state, connected = self._state, set(self._presence.device_on.values())
        keys = {seat.player for seat in state.seating.seats.values() if seat.device in connected}
        keys |= {state.devices.by_id[device].player for device in connected}
        return Roll(sorted(key for key in keys if key), bool(connected) and state.match.in_game)

    @property
    def _has_a_report(self) -> bool:
        return self._state.crowd is not None and self._state.match.phase == "over"

    def _follow(self, brief: Brief) -> None:
        """A new link shuts out whoever came by the old one and has not sat, table screens too."""
        state = self._state
        assert state.club
        if brief.edition > state.club.edition:
            self._show_out(brief.barred)
            holding = state.seating.holding_devices()
            for device in list(state.devices.by_id.values()):
                if device.player is None and device.id not in holding:
                    self._forget(device.id, Bye("members_only"))
        state.club.follow(brief)

    def _admit(self, ticket: Admit) -> None:
        state, presence = self._state, self._presence
        is_wanted = state.match.in_game or self._has_a_report
        if not presence.device_on and (ticket.is_another_evening or not is_wanted):
            self._referee.clear_the_table()
            state.seating.send_everyone_home()
        device = self._door.issue(
            ticket.token, self._device_of(ticket), ticket.table, state.seating.holding_devices()
        )
        self._outbox.send(presence.connections_of(device.id), Bye("replaced"))
        if ticket.is_a_member:
            device.belong_to(ticket.keys[0])
        if ticket.owns and not presence.connections_of(state.devices.owner):
            state.devices.hand_over(device.id)

    def _device_of(self, ticket: Admit) -> int | None:
        """The one that they had before, so that they keep their seat. Never one that others sit at."""
        seats, devices = self._state.seating.every_seat(), self._state.devices.by_id.values()
        held = [seat.holder for seat in seats if seat.player in ticket.keys and not ticket.table]
        own = [it.id for it in devices if it.player in ticket.keys and it.table == ticket.table]
        here = {*ticket.keys, *ticket.regulars}
        shared = {seat.holder for seat in seats if seat.player not in here}
        return next((device for device in [*held, *own] if device not in shared), None)

    def _show_out(self, keys: Collection[str]) -> None:
        """With any device that they sit at, or it would hear the new link. Others there enter again."""
        state, seating = self._state, self._state.seating
        assert state.club
        theirs = {seat.holder for seat in seating.every_seat() if seat.player in keys}
        theirs |= {device.id for device in state.devices.by_id.values() if device.player in keys}
        for key in keys:
            state.club.regulars.pop(key, None)
        for device in filter(None, theirs):
            seating.remove_seats_of(device)
            self._forget(device, Bye("removed"))

    def _forget(self, device: int, bye: Bye) -> None:
        devices = self._state.devices
        self._outbox.send(self._presence.connections_of(device), bye)
        self._presence.show_out(device)
        devices.forget(device)
        if devices.owner == device:  # Until the club's owner comes, whoever is there stands in.
            devices.hand_over(devices.enrol(self._rng)[0].id)
            if self._has_a_report:  # It was theirs alone.
                self._referee.clear_the_table()
