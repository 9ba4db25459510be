"""A crowd's views. A phone is sent its own cards alone, and only when something has changed for it.

So a crowd's traffic grows with its players, and not with their square.
"""

from collections import defaultdict
from collections.abc import Callable, Collection
from functools import cache, cached_property, partial
from math import inf

from tornaloco.protocol.notices import RoomView
from tornaloco.protocol.views import CrowdView, DeviceView, Guest, ReportLine
from tornaloco.rooms.audiences.standings import Standings, report_line
from tornaloco.rooms.audiences.views import game_view, options_view, room_view
from tornaloco.rooms.base.agenda import Agenda
from tornaloco.rooms.base.effects import Outbox, Send
from tornaloco.rooms.connections.presence import Presence
from tornaloco.rooms.game.referee import Referee
from tornaloco.rooms.game.results import right_hands
from tornaloco.rooms.lobby.seat import Seat
from tornaloco.rooms.modes.crowd import Crowd
from tornaloco.rooms.state.room_state import RoomState

ROSTER_MS = 400
"""The big screen hears of arrivals together, at most this often."""


class CrowdAudiences:
    def __init__(
        self, state: RoomState, presence: Presence, referee: Referee, agenda: Agenda, outbox: Outbox
    ) -> None:
        self._state = state
        self._presence = presence
        self._referee = referee
        self._agenda = agenda
        self._outbox = outbox
        self._common: object = None
        self._roster_at = -inf
        """When it was last sent, or is next due."""
        self._roster_is_due = False

    def show_everyone(self) -> None:
        self._common = None

    def views(self, crowd: Crowd, knocking: bool, asker: int | None) -> list[Send]:
        state, presence = self._state, self._presence
        common, devices = self._what_everyone_sees(knocking), {asker} - {None}
        if common != self._common:
            self._common, devices = common, set(presence.devices)
        elif self._may_send_the_roster():
            devices |= state.devices.overseers(presence.devices)
        moment = _Moment(state, presence, self._referee, crowd, knocking)
        return [
            Send(connections, moment.view_for(device))
            for device in presence.devices
            if device in devices and (connections := presence.connections_of(device))
        ]

    def _what_everyone_sees(self, knocking: bool) -> object:
        state, referee, match = self._state, self._referee, self._state.match
        return (
            (state.mode, options_view(state), state.club and state.club.view(), knocking),
            (match.phase, match.round, referee.paused, referee.lesson, referee.waits_for_host),
            (state.host(self._presence), state.devices.owner, state.devices.heir),
            _tables(state, self._presence),
        )

    def _may_send_the_roster(self) -> bool:
        """If not, it is sent when it may be."""
        now = self._agenda.now
        if self._roster_is_due:
            return False
        if now >= self._roster_at + ROSTER_MS:
            self._roster_at = now
            return True
        self._roster_is_due = True
        self._agenda.at(self._roster_at + ROSTER_MS, self._send_the_roster, lasting=True)
        return False

    def _send_the_roster(self) -> None:
        self._roster_is_due, self._roster_at = False, -inf
        self._outbox.show()


def _tables(state: RoomState, presence: Presence) -> list[int]:
    by_id = state.devices.by_id
    return [device for device in presence.device_on.values() if by_id[device].table]


class _Moment:
    """What several views share is worked out once."""

    def __init__(
        self, state: RoomState, presence: Presence, referee: Referee, crowd: Crowd, knocking: bool
    ) -> None:
        self._state = state
        self._presence = presence
        self._referee = referee
        self._crowd = crowd
        self._knocking = knocking
        self._host = state.host(presence)
        self._tables = _tables(state, presence)
        self._seats_of: defaultdict[int | None, list[Seat]] = defaultdict(list)
        for seat in state.seating.seats.values():
            self._seats_of[seat.device].append(seat)
        self._side_of = {side.seats[0]: index for index, side in enumerate(state.seating.sides)}

    def view_for(self, device: int) -> RoomView:
        state, presence, game = self._state, self._presence, self._state.match.game
        seats = self._seats_of[device]
        sides = [self._side_of[seat.id] for seat in seats if seat.id in self._side_of]
        devices = [
            DeviceView(each, state.devices.by_id[each].table, presence.quality(each))
            for each in sorted({device, *self._tables})
        ]
        ranked = not self._crowd.ranks_hidden
        own_game = game_view(state, presence, game, self._referee, sides, ranked) if game else None
        acks = {device: state.devices.by_id[device].ack}
        crowd = self._crowd_view(device, sides)
        return room_view(
            state, presence, self._referee, self._knocking, self._host, devices, seats, acks, own_game, crowd
        )

    def _crowd_view(self, device: int, sides: Collection[int]) -> CrowdView:
        state, crowd, standings = self._state, self._crowd, self._standings
        oversees, is_over = bool(state.devices.overseers([device])), state.match.phase == "over"
        shows_top = standings and not crowd.ranks_hidden and (is_over or oversees or not sides)
        finished, racing = self._referee.round.finishing() if self._referee.round and oversees else (0, 0)
        return CrowdView(
            typed_names=crowd.typed_names,
            ranks_hidden=crowd.ranks_hidden,
            host_paced=crowd.host_paced,
            teaching=crowd.teaching,
            waits_for_host=self._referee.waits_for_host,
            roster=self._roster if oversees else None,
            finished=finished,
            racing=racing,
            right=self._right if oversees else None,
            top=standings.top() if standings and shows_top else [],
            climber=standings.climber() if standings and shows_top and not is_over else None,
            own=[standings.own(side, not crowd.ranks_hidden) for side in sides] if standings else [],
            own_report=[self._line(side) for side in sides] if is_over else [],
            report=self._report() if is_over and device == state.devices.owner else None,
        )

    @cached_property
    def _standings(self) -> Standings | None:
        game = self._state.match.game
        return (
            Standings(game, self._state.seating) if game and game.rounds and not self._referee.race else None
        )

    @cached_property
    def _roster(self) -> list[Guest]:
        seating = self._state.seating
        return [
            Guest(it.id, it.name, it.avatar, seating.can_play(it.id, self._presence), _is_taught(it))
            for it in seating.seats.values()
        ]

    @cached_property
    def _right(self) -> int | None:
        game = self._state.match.game
        return right_hands(game) if game and self._standings else None

    @cached_property
    def _line(self) -> Callable[[int], ReportLine]:
        game, seating = self._state.match.game, self._state.seating
        assert game, "only a game that is over has a report"
        return cache(partial(report_line, game, seating))

    def _report(self) -> list[ReportLine]:
        return list(map(self._line, range(len(self._state.seating.sides))))


def _is_taught(seat: Seat) -> bool:
    return "spiral" not in seat.to_learn
