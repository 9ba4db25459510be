"""What a backup holds. Files that people have saved stay valid, so no name or meaning here may change."""

import zlib
from datetime import date
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Raw, Struct

from tornaloco.bots.levels import BotLevel
from tornaloco.bots.paces import PlayerPace
from tornaloco.protocol.reasons import BackupFault
from tornaloco.protocol.requests import MAX_PROFILES, Avatar, Lessons, Secret
from tornaloco.protocol.views import ModeName
from tornaloco.rules.cards.kinds import Kind
from tornaloco.rules.play.record import GameRecord
from tornaloco.rules.ruleset import MAX_CARDS, Ruleset
from tornaloco.storage.base.tally import Part, Profile

FORMAT = 1
MAX_GAMES = 20_000
"""Of one profile."""
MAX_REPLAYS = 300
MAX_STAGES = 200
_HOUR_MS = 3_600_000

GameId = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
Small = Annotated[int, Meta(ge=0, le=100)]
Ms = Annotated[int, Meta(ge=0, le=MAX_CARDS * _HOUR_MS)]
Stars = Annotated[int, Meta(ge=0, le=3)]
Name = Annotated[str, Meta(max_length=200)]


class BadBackup(ValueError):
    def __init__(self, fault: BackupFault, detail: str) -> None:
        super().__init__(detail)
        self.fault: BackupFault = fault


class Past(NamedTuple):
    """One profile, as the rest of the code knows it."""

    key: str
    profile: Profile
    parts: list[Part]
    replays: dict[str, GameRecord]
    """By game."""
    stars: dict[str, int]


class Game(Struct, omit_defaults=True):
    id: GameId
    at: Annotated[int, Meta(ge=0, lt=2**35)]
    mode: ModeName
    rules: Ruleset
    sides: Small
    score: Annotated[int, Meta(ge=0, le=MAX_CARDS * 1000)]
    cards: Annotated[list[tuple[Kind, Ms | None, bool]], Meta(max_length=MAX_CARDS)]
    side: Small = 0
    member: Small = 0
    won: bool = False
    total_ms: Ms | None = None
    relaxed: bool = False
    drill: Kind | None = None
    day: date | None = None
    ranked: bool = False
    ghost_game: GameId | None = None
    ghost_name: Name | None = None
    own_ghost: bool = False
    helped: bool = False
    stars: Stars = 0


class Player(Struct):
    key: Secret
    name: Name
    avatar: Avatar | None
    lessons: Lessons
    relaxed: bool
    bot_level: BotLevel
    games: Annotated[list[Game], Meta(max_length=MAX_GAMES)]
    check: str
    pace: PlayerPace = "grown_up"
    stars: Annotated[dict[Annotated[str, Meta(max_length=32)], Stars], Meta(max_length=MAX_STAGES)] = {}


class Header(Struct):
    tornaloco_backup: int


class Backup(Header):
    profiles: Annotated[list[Player], Meta(min_length=1, max_length=MAX_PROFILES)]
    replays: Annotated[dict[GameId, Raw], Meta(max_length=MAX_REPLAYS)]
    """Game files."""


def check_of(key: str, games: list[Game]) -> str:
    """Of the values, not the text, so that it outlasts an editor. Names may be respelt, and stay out."""
    values = [(it.id, it.at, it.mode, it.score, it.won, it.total_ms, it.day, it.cards) for it in games]
    return f"{zlib.crc32(msgspec.json.encode([key, values])):08x}"
