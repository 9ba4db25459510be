"""A club's row. It is one value, so that every change to it is whole on any store."""

from msgspec import Struct

from tornaloco.bots.paces import PlayerPace
from tornaloco.protocol.club_answers import Unrated
from tornaloco.rooms.modes.crowd import Crowd
from tornaloco.rooms.modes.party import Party
from tornaloco.rules.ruleset import Ruleset


class Rating(Struct, frozen=True, array_like=True):
    mu: float
    sigma: float


class Member(Struct):
    number: int
    """Never reused in its club."""
    player: str
    name: str
    """Empty for an owner who has never sat."""
    avatar: int | None
    pace: PlayerPace
    rating: Rating | None = None
    rated_games: int = 0
    past: list[tuple[int, int]] = []
    """When each of their latest rated games ended, and their points on the ladder after it."""
    beat: dict[int, int] = {}
    """By member: the games in which they finished ahead."""


class Finish(Struct, frozen=True, array_like=True):
    """A member's, in one game."""

    member: int
    side: int
    won: bool
    change: int | None
    """On the ladder."""


class Meeting(Struct, frozen=True):
    """A game that was played in the club's room."""

    game: str
    at: float
    crowd: bool
    unrated: Unrated | None
    finishes: list[Finish]


class Club(Struct):
    id: str
    name: str
    secret: str
    """With the id it makes the link. Members pass that on, so it cannot be kept as a fingerprint."""
    owner: int
    room: str
    """The code of its latest, which may have expired."""
    mode: Party | Crowd
    rules: Ruleset
    limit_s: int
    edition: int = 1
    barred: list[str] = []
    ladder_hidden: bool = False
    members: list[Member] = []
    last_member: int = 0
    meetings: list[Meeting] = []
    """The latest, oldest first."""

    def member(self, player: str | None) -> Member | None:
        return next((member for member in self.members if member.player == player), None)


class ClubName(Struct):
    """A club, at a small part of the cost of reading it."""

    id: str
    name: str
