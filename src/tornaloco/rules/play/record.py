"""The record of a game: all that is needed to judge it afresh.

Rooms and histories store these, and game files hold them, so no field's name may change.
"""

from dataclasses import dataclass, field

from tornaloco.rules.cards.moves import MoveKind
from tornaloco.rules.cards.spices import Spice
from tornaloco.rules.ruleset import Ruleset

SEED_BITS = 53
"""JavaScript keeps integers whole up to here."""


@dataclass(frozen=True, slots=True)
class SideRecord:
    players: list[str]
    joined: int = 1
    """The first round that it could play, counting from 1."""
    left: int | None = None
    """The round in which it went out. It may have played part of that one, and cannot win."""
    helped: bool = False


@dataclass(frozen=True, slots=True)
class MoveRecord:
    side: int
    player: int
    """An index into the side's players."""
    ms: int
    layout: str
    """The side's, after this move."""
    move: MoveKind
    card: int


@dataclass(frozen=True, slots=True)
class SlapRecord:
    side: int
    player: int
    ms: int


@dataclass(frozen=True, slots=True)
class PassRecord:
    """A card changed hands during the round, because a teammate left or came back."""

    side: int
    player: int
    card: int


@dataclass(frozen=True, slots=True)
class RoundRecord:
    card: str
    back: Spice | None
    """This card's own symbol."""
    spice: Spice | None
    """The symbol in force: in a spicy game, the next card's back."""
    angle: int
    clockwise: bool
    limit_ms: int
    delays_ms: list[int]
    """Per side: the head start that it gave away."""
    holders: list[list[int]]
    """Per side: the player who held each of cards 1 to 4 at the reveal."""
    passes: list[PassRecord]
    moves: list[MoveRecord]
    """In order of time."""
    slaps: list[SlapRecord]
    """Fastest first."""
    winner: int | None
    scores: list[int]


@dataclass(frozen=True, slots=True)
class MovedOn:
    """The host closed a round that was waiting for everyone."""

    round: int
    """Counting from 1."""
    ms: int


@dataclass(frozen=True, slots=True)
class GameRecord:
    seed: int
    rules: Ruleset
    cards: int
    """The deck's length."""
    sides: list[SideRecord]
    rounds: list[RoundRecord]
    """Settled rounds only: a void round leaves no trace."""
    moved_on: list[MovedOn] = field(default_factory=list)
    ended_early: bool = False
    """The host finished the game before the deck was played out."""
    last_back: Spice | None = None
    """The symbol that showed under the last card played."""
