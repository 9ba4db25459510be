"""A team as it was dealt into a game. It stays on the table when its seats have gone."""

from collections.abc import Collection
from itertools import zip_longest

from msgspec import Struct, structs

from tornaloco.rooms.lobby.names import ERASED_NAME
from tornaloco.rooms.lobby.seat import Seat
from tornaloco.rules.play.record import SideRecord


class Side(Struct):
    team: int
    seats: list[int]
    names: list[str]
    players: list[str | None] = []
    """Whose history each name belongs to, so that one who leaves can still erase it."""
    left: int | None = None
    """The round in which it went out, counting from 1."""
    sat_out: dict[int, set[int]] = {}
    """By seat: the rounds that its player did not play, which stay out of their history."""
    helped: bool = False
    joined: int = 1
    """The first round that it could play."""
    avatar: int = 0
    """Its first member's, for a crowd's podium after they have gone."""
    gave_way: list[str] = []
    """The players whose cards were given to another."""
    stepped_in: list[str] = []

    @classmethod
    def of(cls, team: int, seats: list[Seat]) -> "Side":
        ids, names = [it.id for it in seats], [it.name for it in seats]
        return cls(team, ids, names, [it.player for it in seats], avatar=seats[0].avatar)

    @classmethod
    def of_latecomer(cls, seat: Seat, number: int) -> "Side":
        return structs.replace(
            cls.of(seat.team, [seat]), sat_out={seat.id: set(range(1, number))}, joined=number
        )

    def recorded(self) -> SideRecord:
        return SideRecord(list(self.names), self.joined, self.left, self.helped)

    def call(self, name: str) -> None:
        """A crowd's, which has one member."""
        self.names = [name]

    def change_player(self, before: str | None, after: str | None) -> None:
        self.gave_way += filter(None, [before])
        self.stepped_in += filter(None, [after])

    def name_after(self, seat: Seat) -> None:
        member = self.seats.index(seat.id)
        self.names[member] = seat.name
        if self.players:  # The oldest stored rooms have none.
            self.players[member] = seat.player

    def erase(self, keys: Collection[str], seats: Collection[int]) -> None:
        for member, (seat, player) in enumerate(zip_longest(self.seats, self.players)):
            if player in keys or (not self.players and seat in seats):
                self.names[member] = ERASED_NAME
        self.gave_way = [player for player in self.gave_way if player not in keys]
        self.players = [None if player in keys else player for player in self.players]

    def give_help(self) -> None:
        self.helped = True

    def go_out(self, number: int) -> None:
        self.left = number

    def sit_out(self, seat: int, *numbers: int) -> None:
        self.sat_out.setdefault(seat, set()).update(numbers)

    def join_in(self, seat: int, number: int) -> None:
        self.sat_out.get(seat, set()).discard(number)

    def shares_the_win(self, seat: int, cards_won: list[int]) -> bool:
        """A win is theirs who played at least half of the rounds that brought it."""
        return 2 * len(self.sat_out.get(seat, set()).intersection(cards_won)) <= len(cards_won)
