"""Who sits where.

A seat is *here* from when it is taken, and *away* while its device is absent. The host may then have it
*stood in for* until its player returns. It ends when its player has *left* or is *removed*.
"""

from collections.abc import Callable, Collection
from random import Random

from msgspec import Struct, field, structs

from tornaloco.bots.levels import BotLevel
from tornaloco.bots.matching import Matching
from tornaloco.bots.paces import PlayerPace
from tornaloco.protocol.inputs import Rename, Sit
from tornaloco.protocol.requests import FREE_AVATARS
from tornaloco.protocol.views import Return, SeatStatus
from tornaloco.rooms.base.refusal import Refusal
from tornaloco.rooms.base.tokens import fingerprint
from tornaloco.rooms.connections.presence import Presence
from tornaloco.rooms.lobby.head_starts import HeadStarts
from tornaloco.rooms.lobby.names import BOT_NAMES, tidy_name
from tornaloco.rooms.lobby.seat import Seat
from tornaloco.rooms.lobby.side import Side
from tornaloco.rooms.lobby.teams import shuffled_teams, team_against_a_bot, team_for_newcomer, team_sizes
from tornaloco.rules.play.record import SideRecord
from tornaloco.rules.play.sides import MAX_CROWD, MAX_SIDES, MAX_TEAM_SIZE, MIN_SIDES, share_cards

MAX_SEATS = MAX_SIDES * MAX_TEAM_SIZE
MAX_SEATS_PER_DEVICE = 4


class Seating(Struct):
    seats: dict[int, Seat] = {}
    last_seat: int = 0
    in_teams: bool = False
    teams_by_need: bool = False
    """Nobody chose them: they came on with a seventh player."""
    head_starts: HeadStarts = field(default_factory=HeadStarts)
    ate_spicy: int | None = None
    sides: list[Side] = []
    """Those of the latest game."""
    removed: list[int] = []
    """The seats in those sides that the host took out."""
    has_people: bool = False
    """Whether any were dealt into those sides."""
    aside: list[Seat] = []
    """Absent players whom the others play without. They sit down again when they return."""
    matching: Matching = field(default_factory=Matching)
    matched_to: list[str] = []
    """The people whom it has been learning."""
    each_alone: bool = False
    """As in a crowd, where a seat's team is only its colour."""
    may_not_type: list[int] = []
    """The devices on which the host has replaced a name."""

    @property
    def capacity(self) -> int:
        return MAX_CROWD if self.each_alone else MAX_SEATS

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

    def side_of(self, seat_id: int) -> Side | None:
        return next((side for side in self.sides if seat_id in side.seats), None)

    def sides_out(self) -> dict[int, int]:
        """With the round in which each went."""
        return {index: side.left for index, side in enumerate(self.sides) if side.left is not None}

    def recorded_sides(self) -> list[SideRecord]:
        return [side.recorded() for side in self.sides]

    def give_help(self, helps: Callable[[Seat], bool]) -> None:
        """A side that has had help at any point of a game counts as helped."""
        for side in self.sides:
            if any(helps(self.seats[seat]) for seat in side.seats if seat in self.seats):
                side.give_help()

    def every_seat(self) -> list[Seat]:
        return [*self.seats.values(), *self.aside]

    def players(self) -> set[str]:
        """Everyone who is named, by their key's fingerprint."""
        dealt = [player for side in self.sides for player in side.players]
        return {player for player in [*dealt, *(seat.player for seat in self.every_seat())] if player}

    def devices(self) -> set[int]:
        return {seat.device for seat in self.seats.values() if seat.device is not None}

    def holding_devices(self) -> set[int]:
        """Also those for which a seat is kept."""
        return {seat.holder for seat in self.every_seat() if seat.holder is not None}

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
        seat = self._add_seat(name, wish.avatar, team_against_a_bot(self.seats.values()))
        seat.device, seat.player = device, self._unused(wish.player)
        seat.take_on(wish)

    def rename(self, seat: Seat, wish: Rename | Sit, *, in_game: bool) -> None:
        """A game that is over keeps the names that it was played under."""
        seat.name = tidy_name(wish.name)
        if wish.avatar is not None:
            seat.avatar = wish.avatar
        seat.take_on(wish)
        if seat.unnamed:
            seat.player, seat.unnamed = self._unused(wish.player), False
        if in_game and (side := self.side_of(seat.id)):
            side.name_after(seat)

    def pass_on(self, seat: Seat, wish: Rename) -> Seat:
        """To another profile on its device, if the wish names one. The last podium keeps its own player."""
        tidy_name(wish.name)  # Refused before anything changes.
        other = self._unused(wish.player) if seat.player else None
        return (
            self.reseat(seat, structs.replace(seat, player=other, wins=0, eased=False), keep_number=False)
            if other
            else seat
        )

    def set_pace(self, seat: Seat, pace: PlayerPace) -> None:
        if pace != seat.pace:
            seat.pace, seat.usual_ms = pace, None

    def go_easy_on(self, seat: Seat) -> None:
        seat.eased = True
        if self.matching.evidence <= 1:  # Nothing is known yet, so it may guess again.
            self.matched_to = []

    def stop_going_easy(self) -> None:
        for seat in self.every_seat():
            seat.eased = False

    def match_anew(self, people: list[str], guess: Matching) -> None:
        """Unless it is the same people."""
        if people != self.matched_to:
            self.matched_to, self.matching = people, guess

    def add_bot(self, level: BotLevel, team: int | None, name: str = "", avatar: int | None = None) -> None:
        self._add_seat(name or self._spare_name(), avatar, team).bot = level

    def play_together(self, rival: str, avatar: int) -> None:
        people = [seat for seat in self.seats.values() if seat.holder is not None]
        if len(people) > MAX_TEAM_SIZE:
            raise Refusal("team_full", f"a team has at most {MAX_TEAM_SIZE} players")
        if not people:
            raise Refusal("need_two_sides", "nobody is here to play against Pedro")
        for seat in list(self.seats.values()):
            seat.team = 0
            if seat.holder is None:
                self.leave(seat)
        self.in_teams, self.teams_by_need = True, False
        self.head_starts.clear()
        self.add_bot("matched", 1, rival, avatar)

    def set_bot(self, seat: Seat, level: BotLevel) -> None:
        if not seat.bot:
            raise Refusal("seat_in_use", f"seat {seat.id} is a person's")
        seat.bot = level

    def stranger(self, device: int) -> Seat:
        """A spectator, who has no place yet and no name of their own."""
        return Seat(0, self._spare_name(), self._spare_avatar(), 0, device, unnamed=True)

    def reseat(self, place: Seat, taker: Seat, *, keep_number: bool) -> Seat:
        """A side knows its members by their seats' numbers, on the podium too."""
        if not keep_number:
            self.leave(place)
            self.last_seat += 1
        number = place.id if keep_number else self.last_seat
        seat = self.seats[number] = structs.replace(taker, id=number, team=place.team)
        return seat

    def set_aside(self, seat: Seat, news: Return | None) -> None:
        kept = structs.replace(seat, device=None, kept_for=seat.holder, came_back=news)
        self.aside = [*self.aside, kept][-self.capacity :]

    def bring_back(self, kept: Seat, device: int) -> Seat:
        place = self._add_seat(kept.name, kept.avatar, None)
        self.aside.remove(kept)
        own = structs.replace(kept, device=device, kept_for=None, bot=None, stand_in=False)
        return self.reseat(place, own, keep_number=True)

    def leave(self, seat: Seat) -> None:
        del self.seats[seat.id]
        if self.ate_spicy == seat.id:
            self.ate_spicy = None

    def remove(self, seat: Seat) -> None:
        self.leave(seat)
        if self.side_of(seat.id):
            self.removed.append(seat.id)

    def remove_seats_of(self, device: int) -> None:
        for seat in [seat for seat in self.seats.values() if seat.holder == device]:
            self.remove(seat)
        self.aside = [seat for seat in self.aside if seat.holder != device]

    def send_everyone_home(self) -> None:
        """Each has their seat back when they return. The evening's tally starts again."""
        for seat in self.every_seat():
            seat.wins = 0
        for seat in [seat for seat in self.seats.values() if seat.holder is not None]:
            self.set_aside(seat, None)
            self.leave(seat)

    def forbid_typing(self, device: int | None) -> None:
        if device is not None and device not in self.may_not_type:
            self.may_not_type = [*self.may_not_type, device][-MAX_CROWD:]

    def set_each_alone(self, wanted: bool) -> None:
        if not wanted and len(self.seats) > MAX_SEATS:
            raise Refusal("room_full", f"a party has at most {MAX_SEATS} players")
        self.each_alone, self.ate_spicy, self.head_starts = wanted, None, HeadStarts()
        self.in_teams = self.teams_by_need = not wanted and len(self.seats) > MAX_SIDES
        for place, seat in enumerate(self.seats.values()):
            seat.team, seat.eased = place % MAX_SIDES, False

    def erase(self, keys: Collection[str]) -> None:
        """These players leave, and take their names with them."""
        theirs = [seat for seat in self.seats.values() if seat.player in keys]
        for side in self.sides:
            side.erase(keys, [seat.id for seat in theirs])
        for seat in theirs:
            self.leave(seat)
        self.aside = [seat for seat in self.aside if seat.player not in keys]

    def claim_first_turn(self, seat: Seat) -> None:
        self.ate_spicy = seat.id

    def count_win(self, seat: Seat) -> None:
        seat.wins += 1

    def set_teams(self, wanted: bool, rng: Random) -> None:
        if wanted and not self.in_teams:
            self.shuffle(MIN_SIDES, rng)
        elif self.in_teams and not wanted:
            if len(self.seats) > MAX_SIDES:
                raise Refusal("needs_teams", f"more than {MAX_SIDES} players need teams")
            self.in_teams = self.teams_by_need = False
            self.head_starts.clear()
            self._number_by_seat()

    def drop_needless_teams(self) -> None:
        if self.teams_by_need and len(self.seats) <= MAX_SIDES:
            self.in_teams = self.teams_by_need = False
            self._number_by_seat()

    def pick_team(self, seat: Seat, team: int) -> None:
        if not self.in_teams:
            raise Refusal("needs_teams", "teams are off")
        if team != seat.team:
            self._make_space_on(team)
            seat.team, self.teams_by_need = team, False

    def shuffle(self, teams: int, rng: Random) -> None:
        for seat, team in shuffled_teams(self.seats.values(), teams, rng):
            seat.team = team
        self.in_teams, self.teams_by_need = True, False
        self.head_starts.clear()

    def line_up(self, min_sides: int) -> None:
        """Deal every seat into the sides of a new game."""
        seats = self.seats.values()
        if len(team_sizes(seats)) < (1 if self.each_alone else min_sides):
            raise Refusal("need_two_sides", "a game needs two sides: add a bot or invite a friend")
        if not (self.in_teams or self.each_alone):
            self._number_by_seat()
        self.disband()
        if self.each_alone:
            self.sides = [Side.of(seat.team, [seat]) for seat in seats]
        else:
            teams = sorted(team_sizes(seats))
            self.sides = [Side.of(team, [seat for seat in seats if seat.team == team]) for team in teams]
        self.has_people = any(seat.holder is not None for seat in seats)

    def deal_in_latecomers(self, number: int) -> int:
        """Into a crowd's game from this round, while its record has room. Returns how many.

        They bring back no lesson that the others have had, or a trickle of them would hold up every card.
        """
        dealt = {side.seats[0] for side in self.sides}
        late = [seat for seat in self.seats.values() if seat.id not in dealt][: MAX_CROWD - len(dealt)]
        to_come = {it for seat in self.seats.values() if seat.id in dealt for it in seat.to_learn}
        for seat in late:
            seat.learn(set(seat.to_learn) - to_come)
            self.sides.append(Side.of_latecomer(seat, number))
            self.has_people |= seat.holder is not None
        return len(late)

    def end_after(self, number: int) -> None:
        """The game ends early. A side that was yet to play is no part of it."""
        self.sides = [side for side in self.sides if side.joined <= number]
        for side in self.sides:
            if side.left is not None:
                side.go_out(min(side.left, number))

    def disband(self) -> None:
        self.sides, self.removed = [], []
        for seat in self.seats.values():
            seat.came_back = None

    def _unused(self, key: str | None) -> str | None:
        """A game counts once in a history, so no two seats have the same."""
        player = fingerprint(key) if key else None
        return None if any(seat.player == player for seat in self.every_seat()) else player

    def _spare_name(self) -> str:
        taken = {seat.name for seat in self.seats.values()}
        return next((name for name in BOT_NAMES if name not in taken), BOT_NAMES[0])

    def _spare_avatar(self) -> int:
        return min(range(FREE_AVATARS), key=[seat.avatar for seat in self.seats.values()].count)

    def _add_seat(self, name: str, avatar: int | None, team: int | None) -> Seat:
        if len(self.seats) >= self.capacity:
            raise Refusal("room_full", f"this room has at most {self.capacity} players")
        team = self.last_seat % MAX_SIDES if self.each_alone else self._place_on(team)
        if avatar is None:
            avatar = self._spare_avatar()
        self.last_seat += 1
        seat = self.seats[self.last_seat] = Seat(self.last_seat, name, avatar, team)
        return seat

    def _place_on(self, team: int | None) -> int:
        if team is None:
            team = team_for_newcomer(self.seats.values(), self.in_teams)
            self.teams_by_need |= not self.in_teams and len(self.seats) == MAX_SIDES
        self._make_space_on(team)
        return team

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
