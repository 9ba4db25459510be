"""The answers to requests."""

from typing import Literal

from msgspec import Struct

from tornaloco.bots.levels import BotLevel
from tornaloco.bots.paces import PlayerPace
from tornaloco.protocol.club_answers import ClubLine
from tornaloco.protocol.reasons import BackupFault, RequestReason
from tornaloco.protocol.views import ModeName
from tornaloco.rules.cards.kinds import Kind
from tornaloco.rules.cards.rapido import Sequence
from tornaloco.rules.cards.spices import Spice
from tornaloco.rules.coach.coaching import Coaching
from tornaloco.rules.judge.bad_game import Cause
from tornaloco.rules.play.hands import Verdict
from tornaloco.rules.ruleset import Ruleset


class ErrorAnswer(Struct):
    """The answer to any request that is refused."""

    error: RequestReason
    detail: str
    cause: Cause | BackupFault | None = None
    """What is wrong with a file."""
    round: int | None = None
    """Where it is wrong."""


class Done(Struct):
    pass


class RoomMade(Struct):
    code: str
    token: str
    """Its device is the host."""


class RoomFound(Struct):
    code: str
    """In its proper spelling."""


class SeatFound(Struct):
    seated: bool
    """Whether the caller has a seat in the room, present or not."""


class TunnelView(Struct):
    state: Literal["opening", "open", "down"]
    address: str | None
    """While it is open, ending in a slash."""
    renewed: bool
    """An earlier address has stopped working."""


class ServerView(Struct):
    release: str
    bases: list[str]
    """Addresses that a phone can reach, likeliest first, each ending in a slash."""
    lan: bool
    tunnel: TunnelView | None
    """Under `--share`, for the household's pages. Its address is not among their `bases`."""


class QrCode(Struct):
    size: int
    """In modules, with the quiet zone."""
    path: str


class ReplayMove(Struct):
    side: int
    player: int
    ms: int
    layout: str


class ReplaySlap(Struct):
    side: int
    player: int
    ms: int
    verdict: Verdict


class ReplayRound(Struct):
    card: str
    spice: Spice | None
    angle: int
    clockwise: bool
    sequence: Sequence
    delays_ms: list[int]
    moves: list[ReplayMove]
    slaps: list[ReplaySlap]
    winner: int | None
    scores: list[int]
    coach: list[Coaching]
    """One for each side."""


class ReplayView(Struct):
    rules: Ruleset
    names: list[list[str]]
    """Each side's players."""
    rounds: list[ReplayRound]
    winners: list[int]
    total_ms: int | None
    """For a solo run."""
    side: int | None
    """The one that the asker played in."""
    games: int
    """How many an uploaded file holds. This is the first."""
    locked: bool
    """Its link opens only to those who have played today's deck."""
    raceable: bool
    """It can be a challenge."""
    private: bool
    """It is the asker's own part of a crowd's game, and has no link or file to share."""


class PackedRun(Struct):
    packed: str
    """It stands in a challenge's link in place of an id."""


class ChallengeView(Struct):
    game: str
    """The run's id, or the packed run without whatever its link gathered on the way."""
    name: str
    total_ms: int
    rules: Ruleset
    drill: Kind | None
    day: str | None
    relaxed: bool
    """The race is at the run's pace, so that a miss costs both the same."""
    own: bool
    own_ms: int | None
    """For another player's run: the asker's time, if they have lately played the same cards."""


class AnswerView(Struct):
    """Somebody raced one of the asker's runs."""

    game: str
    name: str
    total_ms: int
    own_ms: int
    at: float
    seen: bool


class AnswersView(Struct):
    answers: list[AnswerView]
    """Newest first."""


class StandingView(Struct):
    rank: int
    name: str
    total_ms: int
    mine: bool
    game: str | None
    """Only for those who have played: an id that they have not been told stays unguessable."""


class DailyResult(Struct):
    game: str
    rank: int
    players: int
    """At the same pace."""
    relaxed: bool
    total_ms: int
    times_ms: list[int | None]


class BoardView(Struct):
    relaxed: bool
    players: int
    standings: list[StandingView]
    """The fastest, then the player if they are not among them."""


class DailyView(Struct):
    day: str
    ends_in_s: int
    streak: int
    unfinished: list[str]
    """The days whose ranked try can be carried on, oldest first."""
    spent: bool
    """Today's ranked try has been begun. If it was erased, it has no result."""
    result: DailyResult | None
    boards: list[BoardView]
    """One for each pace."""
    drawn_name: str | None
    """What the asker is called there, unless that is their nickname. Empty until they have drawn one."""


class DrawnName(Struct):
    name: str


class PlayedView(Struct):
    """A game, as one player's history lists it."""

    game: str | None
    """None once retention has removed its replay."""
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
    relaxed: bool
    median_ms: int | None
    own_ghost: bool
    helped: bool
    stars: int
    rivals: list[str]
    """The players of the other sides, or the ghost. Only recent games name them."""


class WeekView(Struct):
    monday: str
    hands: int
    """Correct ones. Only they are timed."""
    median_ms: int


class KindView(Struct):
    """Over the latest cards of one kind, so that it follows the player as they improve."""

    kind: Kind
    cards: int
    accuracy: float | None
    median_ms: int | None


class ProgressView(Struct):
    games: int
    runs: int
    """How many of the games were solo."""
    wins: int
    cards: int
    accuracy: float | None
    """The share of slaps that were correct."""
    weeks: list[WeekView]
    """Oldest first, without the weeks that have no correct hand."""
    kinds: list[KindView]
    """Every kind, played or not."""
    drill: Kind | None
    """The kind to practise."""
    bests: list[PlayedView]
    """One for each mode, drill, ruleset and pace."""
    recent: list[PlayedView]
    """Newest first."""
    streak: int
    """Daily decks on consecutive days, up to today or yesterday."""
    longest_streak: int


class RivalView(Struct):
    name: str
    avatar: int


class TrailStage(Struct):
    id: str
    card: str | None
    """With the spice, it shows what the stage is about. A rival's has none."""
    spice: Spice | None
    rival: RivalView | None
    stars: int
    open: bool


class TrailView(Struct):
    stages: list[TrailStage]
    stars: int


class ProfileDetails(Struct):
    name: str
    avatar: int | None
    lessons: list[str]
    relaxed: bool
    bot_level: BotLevel
    pace: PlayerPace


class Streak(Struct):
    day: str
    """The latest whose deck was finished."""
    days: int


class ProfileView(Struct):
    id: str
    """The same for each of a player's keys. It is no secret."""
    details: ProfileDetails
    saved: bool
    """Whether a device has saved the details. If not, they are a guess."""
    games: int
    blank: bool
    """Nothing would be lost with it but its details."""
    cards: list[str]
    """The ids of their recovery cards."""
    answers: int
    """How many answers to their challenges they have yet to see."""
    stars: int
    streak: Streak | None
    clubs: list[ClubLine]


class KeyedProfile(Struct):
    key: str
    profile: ProfileView


class DeviceProfiles(Struct):
    profiles: list[KeyedProfile]
    """Those that the host knows, of the keys that the page sent and then of those in its cookie."""
    household: Literal["none", "closed", "open"]
    """`closed` until the host allows it, and `none` for a caller who is not at home."""
    own_computer: bool
    today: str


class RecoveryCard(Struct):
    id: str
    code: str


class MemberView(Struct):
    id: str
    name: str
    avatar: int | None
    games: int


class HouseholdView(Struct):
    members: list[MemberView]


class ClaimMade(Struct):
    number: int


class ClaimState(Struct):
    state: Literal["waiting", "granted", "refused", "expired"]
    profile: ProfileView | None


class ClaimView(Struct):
    id: str
    number: int
    member: MemberView


class ClaimsView(Struct):
    claims: list[ClaimView]


class BackupOpened(Struct):
    profiles: list[KeyedProfile]
    new_games: int
