"""The record of a game: all that is needed to judge it afresh. As JSON, it is the game file."""

from dataclasses import dataclass

from tornaloco.rules.cards.moves import MoveKind
from tornaloco.rules.cards.spices import Spice

FORMAT = 1
SEED_BITS = 53
"""JavaScript keeps integers whole up to here."""


@dataclass(frozen=True, slots=True)
class SideRecord:
    players: list[str]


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
class GameRecord:
    format: int
    seed: int
    spicy: bool
    cards: int
    """The deck's length: 5 per side, or 10 for a lone side in a solo run."""
    sides: list[SideRecord]
    rounds: list[RoundRecord]
    """Settled rounds only: a void round leaves no trace."""


def leaders(scores: list[int]) -> list[int]:
    """The sides with the most cards. A tie is a shared win."""
    most = max(scores)
    return [side for side, score in enumerate(scores) if score == most]
