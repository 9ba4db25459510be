"""The parts of a room's view."""

from typing import Literal

from msgspec import Struct

from tornaloco.bots.levels import BotLevel, Level
from tornaloco.bots.paces import PlayerPace
from tornaloco.rules.cards.kinds import Kind
from tornaloco.rules.cards.lessons import Lesson
from tornaloco.rules.cards.rapido import Sequence
from tornaloco.rules.cards.spices import Spice
from tornaloco.rules.coach.coaching import Coaching
from tornaloco.rules.coach.feats import FeatName
from tornaloco.rules.coach.mistakes import Mistake
from tornaloco.rules.coach.report import Slip
from tornaloco.rules.play.hands import Verdict
from tornaloco.rules.ruleset import Ruleset

SoloModeName = Literal["sprint", "drill", "daily", "challenge"]
ModeName = Literal["party", "crowd", "trail", SoloModeName]
Phase = Literal["lobby", "turning", "countdown", "race", "result", "over"]
Paused = Literal["host", "empty", "storage"]
Quality = Literal["good", "fair", "poor", "offline"]
SeatStatus = Literal["here", "away", "stood_in_for", "left", "removed"]
Return = Literal["after_bot", "after_giving", "left_out"]
"""A player comes back to find that a bot played for them, another has their cards, or the others went on."""


class OptionsView(Struct):
    rules: Ruleset
    """For the next game. A game under way has its own."""
    teams: bool
    teams_by_need: bool
    """They came on with a seventh player, and go off again with six."""
    limit_s: int
    auto_head_start: bool
    relaxed: bool
    locked: bool
    matched_ms: int | None
    """The time for a card that a matched bot goes by, unless that is a blind guess."""


class DeviceView(Struct):
    id: int
    table: bool
    quality: Quality


class SeatView(Struct):
    id: int
    name: str
    avatar: int
    device: int | None
    bot: BotLevel | None
    pace: PlayerPace
    helped: bool
    """In the game under way, or else in the next."""
    eased: bool
    """They have asked for an easier game."""
    team: int
    status: SeatStatus
    wins: int
    came_back: Return | None
    unnamed: bool
    """Its page answers with `rename`."""


class SideView(Struct):
    team: int
    seats: list[int]
    names: list[str]
    statuses: list[SeatStatus]
    """One for each of its seats, those that have gone from the room too."""
    out: bool
    """All its players went before the last card was settled. It cannot win."""
    helped: bool
    holders: list[int]
    layout: str
    score: int
    delay_ms: int
    slap_ms: int | None


class HandView(Struct):
    side: int
    seat: int
    ms: int
    verdict: Verdict
    lost_card: bool
    mistake: Mistake | None


class ResultView(Struct):
    card: str
    spice: Spice | None
    angle: int
    clockwise: bool
    sequence: Sequence
    winner: int | None
    margin_ms: int | None
    photo_finish: bool
    hands: list[HandView]
    coach: list[Coaching]


class RunView(Struct):
    times_ms: list[int | None]
    total_ms: int
    medals_ms: dict[Level, int] | None
    """After the last card: the time that earns each bot's medal."""
    drill: Kind | None
    day: str | None
    ranked: bool
    ghost_game: str | None
    ghost_name: str | None
    own_ghost: bool
    ghost_times_ms: list[int | None] | None
    lead_ms: int | None


class GhostView(Struct):
    """How the challenger played one card."""

    start: str
    moves: list[tuple[int, str]]
    slap_ms: int | None
    correct: bool


class Stars(Struct):
    finished: bool
    clean: bool
    sharp: bool
    """On par, or in time."""


class StageView(Struct):
    id: str
    easier: bool
    stars: Stars | None
    """After the last card."""


class FeatView(Struct):
    side: int
    seat: int
    name: FeatName
    figure: int


class GameView(Struct):
    rules: Ruleset
    round: int
    number: int
    cards: int
    turner: int
    void: bool
    flowing: bool
    """The last card was right, and the next is coming by itself."""
    lesson: Lesson | None
    """It is being shown, and the countdown follows by itself."""
    limit_ms: int
    sides: list[SideView]
    result: ResultView | None
    winners: list[int] | None
    """Once it is over. Empty if no side that is still in holds a card."""
    replay: str | None
    run: RunView | None
    stage: StageView | None
    feats: list[FeatView]
    """Once it is over: what each player did best."""


class Guest(Struct):
    seat: int
    name: str
    avatar: int
    here: bool
    taught: bool
    """They know how to play."""


class Standing(Struct):
    seat: int
    rank: int
    name: str
    avatar: int
    points: int
    gained: int
    """In the latest round."""


class Climber(Struct):
    name: str
    avatar: int
    places: int


class OwnStanding(Struct):
    gained: int
    rank: int | None
    """Not in the lower half."""
    ahead: str | None
    """Who is just ahead."""
    gap: int | None


class ReportLine(Struct):
    name: str
    points: int
    cards: int
    """Those that the player was there for."""
    right: int
    median_ms: int | None
    slip: Slip | None


class CrowdView(Struct):
    typed_names: bool
    ranks_hidden: bool
    host_paced: bool
    teaching: bool
    waits_for_host: bool
    roster: list[Guest] | None
    """For table screens and the room's owner, as are the next three."""
    finished: int
    racing: int
    right: int | None
    """How many hands were, in the latest round."""
    top: list[Standing]
    climber: Climber | None
    own: list[OwnStanding]
    """Between rounds: one for each side in this view."""
    own_report: list[ReportLine]
    """The same, once the game is over."""
    report: list[ReportLine] | None
    """For the room's owner alone."""


class ClubSign(Struct):
    id: str
    link: str
    """What follows `k/`."""
    name: str
