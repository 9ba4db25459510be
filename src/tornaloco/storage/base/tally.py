"""A player's running totals. They stay small, so progress costs the same after ten games or ten thousand."""

from msgspec import Struct, field

from tornaloco.protocol.views import ModeName
from tornaloco.rules.cards.kinds import Kind
from tornaloco.rules.ruleset import Ruleset


class Played(Struct, frozen=True):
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


class CardSeen(Struct, frozen=True, array_like=True):
    at: int
    ms: int | None
    correct: bool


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
    tries: dict[str, str] = {}
    """By day: the room that has the ranked try."""
    transfer_note: str | None = field(default=None, name="move_note")
    """The name of the note that holds the transfer code on offer."""
