"""The answers to requests about a club. They name a member by their number in it."""

from typing import Literal

from msgspec import Struct

from tornaloco.rules.ruleset import Ruleset

Unrated = Literal["help", "head_start", "spoilt", "ranks_hidden", "no_rival"]


class ClubLine(Struct):
    id: str
    name: str


class ClubTicket(Struct):
    code: str
    token: str


class ClubMember(Struct):
    number: int
    name: str
    """Empty for an owner who has never sat."""
    avatar: int | None
    ahead: int
    """The games in which the asker finished ahead of them."""
    behind: int


class MeetingView(Struct):
    game: str | None
    """None where the asker has no replay."""
    at: float
    crowd: bool
    players: list[int]
    winners: list[int]
    unrated: Unrated | None


class ClubRun(Struct):
    member: int
    total_ms: int
    relaxed: bool
    game: str | None
    """Of today's deck, only for those who have played it. None where names are drawn."""


class Rung(Struct):
    member: int
    points: int
    games: int
    provisional: bool
    place: int | None = None


class ClubView(Struct):
    id: str
    name: str
    link: str
    rules: Ruleset
    crowd: bool
    own: int
    owner: int
    members: list[ClubMember]
    meetings: list[MeetingView]
    """Newest first."""
    daily: list[ClubRun]
    ghosts: list[ClubRun]
    ladder: list[Rung] | None
    """None while it is hidden. Of a crowd's, a member sees the top five and their own rung."""
    ladder_hidden: bool
    """By its owner. A crowd's hidden ranks hide it too."""
    past: list[tuple[int, int]]
    """When each of the asker's latest rated games ended, and their points after it."""


class RollView(Struct):
    present: list[int]
    playing: bool


class RatingChange(Struct):
    side: int
    name: str
    change: int
    rung: Rung


class LatestView(Struct):
    """What the club's latest game did to the ladder."""

    game: str
    unrated: Unrated | None
    changes: list[RatingChange]
