"""Who sits where. Nothing else changes a seat.

A seat is *here* from when it is taken, and *away* while its device is absent. The host may then have it
*stood in for* by a bot, or give it to another device. It ends when its player has *left* or is *removed*.
"""

from random import Random

from msgspec import Struct, field

from tornaloco.bots.levels import Level
from tornaloco.protocol.inputs import AVATARS, Sit
from tornaloco.protocol.views import SeatStatus
from tornaloco.rooms.base.refusal import Refusal
from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.rooms.connections.presence import Presence
from tornaloco.rooms.lobby.head_starts import HeadStarts
from tornaloco.rooms.lobby.names import BOT_NAMES, tidy_name
from tornaloco.rooms.lobby.seat import Seat, Side
from tornaloco.rooms.lobby.teams import shuffled_teams, team_for_newcomer, team_sizes
from tornaloco.rules.play.sides import MAX_SIDES, MAX_TEAM_SIZE, MIN_SIDES, share_cards

MAX_SEATS = MAX_SIDES * MAX_TEAM_SIZE
MAX_SEATS_PER_DEVICE = 4
STAND_IN_LEVEL: Level = "steady"


class Seating(Struct):
    seats: dict[int, Seat] = {}
    last_seat: int = 0
    in_teams: bool = False
    head_starts: HeadStarts = field(default_factory=HeadStarts)
    ate_spicy: int | None = None
    sides: list[Side] = []
    """Those of the latest game."""
    removed: list[int] = []
    """The seats in those sides that the host took out."""

    def status(self, seat_id: int, presence: Presence) -> SeatStatus:
        seat = self.seats.get(seat_id)
        if seat is None:
            return "removed" if seat_id in self.removed else "left"
        if seat.stand_in:
            return "stood_in_for"
        return "here" if seat.bot or seat.device in presence.devices else "away"

    def can_play(self, seat_id: int, presence: Presence) -> bool:
        return self.status(seat_id, presence) in ("here", "stood_in_for")

    def holders(self, side: Side, presence: Presence) -> list[int]:
        """The member who holds each of the side's cards."""
        absent = [member for member, seat in enumerate(side.seats) if not self.can_play(seat, presence)]
        return share_cards(len(side.seats), absent)

    def is_deserted(self, presence: Presence) -> bool:
        """Whether the game has nobody left to play for. Bots that only ever had each other play on."""
        playing = [self.seats[seat] for side in self.sides for seat in side.seats if seat in self.seats]
        people = [seat for seat in playing if not seat.bot]
        return not any(self.can_play(seat.id, presence) for seat in people or playing)

    def is_dealt_in(self, seat_id: int) -> bool:
        return any(seat_id in side.seats for side in self.sides)

    def delays_ms(self, limit_ms: int) -> list[int]:
        """By side."""
        return self.head_starts.in_force([side.team for side in self.sides], limit_ms)

    def devices(self) -> set[int]:
        return {seat.device for seat in self.seats.values() if seat.device is not None}

    def seats_of(self, device: int) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.device == device]

    def find(self, seat_id: int) -> Seat:
        if seat_id not in self.seats:
            raise Refusal("no_seat", f"there is no seat {seat_id}")
        return self.seats[seat_id]

    def find_own(self, device: int, seat_id: int) -> Seat:
        seat = self.find(seat_id)
        if seat.device != device:
            raise Refusal("not_your_seat", f"seat {seat_id} is someone else's")
        return seat

    def sit(self, device: int, wish: Sit) -> None:
        name = tidy_name(wish.name)
        if len(self.seats_of(device)) >= MAX_SEATS_PER_DEVICE:
            raise Refusal("device_full", f"one device holds at most {MAX_SEATS_PER_DEVICE} seats")
        seat = self._add_seat(name, wish.avatar, None)
        seat.device = device
        player = fingerprint(wish.player) if wish.player else None
        if all(other.player != player for other in self.seats.values()):  # A game counts once in a history.
            seat.player = player

    def add_bot(self, level: Level, team: int | None) -> None:
        taken = {seat.name for seat in self.seats.values()}
        name = next((name for name in BOT_NAMES if name not in taken), BOT_NAMES[0])
        self._add_seat(name, None, team).bot = level

    def set_bot(self, seat: Seat, level: Level) -> None:
        if not seat.bot:
            raise Refusal("seat_in_use", f"seat {seat.id} is a person's")
        seat.bot = level

    def stand_in_for(self, seat: Seat) -> None:
        """The name and the cards stay."""
        if not seat.bot:
            seat.device, seat.player, seat.bot, seat.stand_in = None, None, STAND_IN_LEVEL, True

    def give(self, seat: Seat, device: int) -> None:
        """The name and the cards stay. The device gives up a seat in which it was waiting."""
        for waiting in self.seats_of(device):
            seat.player = waiting.player or seat.player
            self.leave(waiting)
        seat.device, seat.bot, seat.stand_in = device, None, False

    def leave(self, seat: Seat) -> None:
        del self.seats[seat.id]
        if self.ate_spicy == seat.id:
            self.ate_spicy = None

    def remove(self, seat: Seat) -> None:
        self.leave(seat)
        if self.is_dealt_in(seat.id):
            self.removed.append(seat.id)

    def claim_first_turn(self, seat: Seat) -> None:
        self.ate_spicy = seat.id

    def count_win(self, side: Side) -> None:
        for seat in filter(None, map(self.seats.get, side.seats)):
            seat.wins += 1

    def set_teams(self, wanted: bool, rng: Random) -> None:
        if wanted and not self.in_teams:
            self.shuffle(MIN_SIDES, rng)
        elif self.in_teams and not wanted:
            if len(self.seats) > MAX_SIDES:
                raise Refusal("needs_teams", f"more than {MAX_SIDES} players need teams")
            self.in_teams = False
            self.head_starts.clear()
            self._number_by_seat()

    def pick_team(self, seat: Seat, team: int) -> None:
        if not self.in_teams:
            raise Refusal("needs_teams", "teams are off")
        if team != seat.team:
            self._make_space_on(team)
            seat.team = team

    def shuffle(self, teams: int, rng: Random) -> None:
        for seat, team in shuffled_teams(self.seats.values(), teams, rng):
            seat.team = team
        self.in_teams = True
        self.head_starts.clear()

    def line_up(self, min_sides: int) -> None:
        """Deal every seat into the sides of a new game."""
        if len(team_sizes(self.seats.values())) < min_sides:
            raise Refusal("need_two_sides", "a game needs two sides: add a bot or invite a friend")
        if not self.in_teams:
            self._number_by_seat()
        self.disband()
        for team in sorted(team_sizes(self.seats.values())):
            seats = [seat for seat in self.seats.values() if seat.team == team]
            names, players = [seat.name for seat in seats], [seat.player for seat in seats]
            self.sides.append(Side(team, [seat.id for seat in seats], names, players))

    def disband(self) -> None:
        self.sides, self.removed = [], []

    def _add_seat(self, name: str, avatar: int | None, team: int | None) -> Seat:
        if len(self.seats) >= MAX_SEATS:
            raise Refusal("room_full", f"a room has at most {MAX_SEATS} players")
        if team is None:
            team = team_for_newcomer(self.seats.values(), self.in_teams)
        self._make_space_on(team)
        if avatar is None:
            worn = [seat.avatar for seat in self.seats.values()]
            avatar = min(range(AVATARS), key=worn.count)
        self.last_seat += 1
        seat = self.seats[self.last_seat] = Seat(self.last_seat, name, avatar, team)
        return seat

    def _make_space_on(self, team: int) -> None:
        size = team_sizes(self.seats.values())[team]
        if size >= MAX_TEAM_SIZE:
            raise Refusal("team_full", f"a team has at most {MAX_TEAM_SIZE} players")
        if size:
            self.in_teams = True
        else:
            self.head_starts.clear_team(team)

    def _number_by_seat(self) -> None:
        self.head_starts.renumber([seat.team for seat in self.seats.values()])
        for team, seat in enumerate(self.seats.values()):
            seat.team = team
