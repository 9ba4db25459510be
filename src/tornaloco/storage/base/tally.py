"""A player's row: who they are, and their running totals.

The totals stay small, so progress costs the same after ten games or ten thousand.
"""

from msgspec import Struct

from tornaloco.bots.levels import BotLevel
from tornaloco.bots.paces import PlayerPace
from tornaloco.protocol.views import ModeName
from tornaloco.rooms.base.finished import CardTime
from tornaloco.rules.cards.kinds import Kind
from tornaloco.rules.ruleset import Ruleset


class Profile(Struct, frozen=True):
    """What follows a player from one device to the next."""

    name: str = ""
    """Empty for one who plays under their avatar's stand-in name."""
    avatar: int | None = None
    lessons: list[str] = []
    relaxed: bool = False
    bot_level: BotLevel = "matched"
    pace: PlayerPace = "grown_up"


class Played(Struct, frozen=True):
    """A game, as one player's history lists it. It names nobody who has a history here to erase."""

    game: str | None
    """None if there is no replay."""
    at: float
    mode: ModeName
    drill: Kind | None
    rules: Ruleset
    day: str | None
    ranked: bool
    won: bool
    score: int
    sides: int
    total_ms: int | None
    relaxed: bool | None = None
    """None before schema 3, which added the fields from here on."""
    side: int = 0
    member: int = 0
    median_ms: int | None = None
    """Of the correct hands."""
    ghost_game: str | None = None
    """For a challenge: the stored run that was raced."""
    ghost_name: str | None = None
    """Or else, the name in the link that carried the run."""
    own_ghost: bool = False
    helped: bool = False
    stage: str | None = None
    stars: int = 0


class CardSeen(Struct, frozen=True, array_like=True):
    at: int
    ms: int | None
    correct: bool


class Part(Struct, frozen=True):
    """One player's part in one game: all that it adds to their tally."""

    id: str
    """The game's, whether or not it has a replay."""
    played: Played
    cards: list[CardTime]


class Answer(Struct, frozen=True):
    """Somebody raced this player's ghost."""

    game: str
    ghost_game: str
    racer: str
    at: float
    seen: bool = False


class Tally(Struct):
    seen: float = 0
    games: int = 0
    runs: int = 0
    wins: int = 0
    cards: int = 0
    slaps: int = 0
    correct: int = 0
    weeks: dict[str, dict[int, int]] = {}
    """By the week's Monday: how many correct hands took each rounded time."""
    kinds: dict[Kind, list[CardSeen]] = {}
    bests: list[Played] = []
    recent: list[Played] = []
    days: list[str] = []
    """Those whose daily deck was finished, in order."""
    days_elsewhere: list[str] = []
    """The same for another deck, from a backup. They count only for the streak."""
    tries: dict[str, str] = {}
    """By day: the room that has the ranked try. Empty if that was erased."""
    answers: list[Answer] = []
    stars: dict[str, int] = {}
    """By the trail's stage: the most that one game earned."""
    profile: Profile | None = None
    keys: list[str] = []
    """The fingerprints of the keys that were added to their first."""
    recovery_cards: list[str] = []
    """The fingerprints of their codes. Only joining gives a player more than one."""
    clubs: list[str] = []
    drawn_name: str = ""
    """For the leaderboard of a public server."""
    may_not_type: bool = False
    """An operator has replaced their name there."""
