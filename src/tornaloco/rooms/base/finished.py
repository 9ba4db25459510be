"""What a room hands to storage when a game ends."""

from collections.abc import Iterable
from statistics import median

from msgspec import Struct

from tornaloco.protocol.views import ModeName
from tornaloco.rules.cards.kinds import Kind, kind_of
from tornaloco.rules.cards.tornado import Tornado, is_correct
from tornaloco.rules.coach.coaching import layout_after
from tornaloco.rules.play.record import GameRecord
from tornaloco.rules.play.scoring import champions, sides_out, total_ms


class CardTime(Struct, frozen=True):
    kind: Kind
    ms: int | None
    """From seeing the card to the side's slap; None if it did not slap."""
    correct: bool


def median_ms(cards: Iterable[CardTime]) -> int | None:
    """Of the correct hands."""
    times = [card.ms for card in cards if card.correct and card.ms is not None]
    return round(median(times)) if times else None


class Outcome(Struct, frozen=True):
    """One person's part in a finished game."""

    player: str
    """The fingerprint of their history key."""
    name: str
    side: int
    member: int
    """Their index among the side's players in the record."""
    won: bool
    """Never true of a solo run, except a challenge that beat another player's ghost."""
    total_ms: int | None
    """For a solo run."""
    cards: list[CardTime]
    stars: int = 0
    """On the trail."""
    left: bool = False
    """They went before the end, or a bot finished for them."""


class Ghost(Struct, frozen=True):
    """Whom a challenge raced."""

    name: str
    game: str | None
    """The stored run. None for one that a link carried."""
    own: bool


class ClubGame(Struct, frozen=True):
    club: str
    spoilt: bool
    ranks_hidden: bool
    gave_way: list[tuple[str, int]] = []
    """Each player whose cards were given to another, and their side."""
    stepped_in: list[str] = []


class FinishedGame(Struct, frozen=True):
    id: str
    """Unguessable: it is the replay's link."""
    mode: ModeName
    record: GameRecord
    outcomes: list[Outcome]
    drill: Kind | None = None
    day: str | None = None
    ranked: bool = False
    ghost: Ghost | None = None
    stage: str | None = None
    club: ClubGame | None = None


def outcome(record: GameRecord, player: str, side: int, member: int) -> Outcome:
    run_ms = total_ms(record)
    won = run_ms is None and side in champions(record.rounds[-1].scores, sides_out(record))
    cards = []
    for count, played in enumerate(record.rounds, start=1):
        card = Tornado.parse(played.card)
        ms = next((slap.ms - played.delays_ms[side] for slap in played.slaps if slap.side == side), None)
        correct = ms is not None and is_correct(layout_after(record.rounds[:count], side), card, played.spice)
        cards.append(CardTime(kind_of(card, played.spice), ms, correct))
    return Outcome(player, record.sides[side].players[member], side, member, won, run_ms, cards)
