"""What a side can learn from a round that it played."""

from collections.abc import Sequence
from dataclasses import dataclass

from tornaloco.rules.cards.layout import OPENING, Layout
from tornaloco.rules.cards.moves import Move
from tornaloco.rules.cards.par import solve
from tornaloco.rules.cards.tornado import Tornado
from tornaloco.rules.coach.mistakes import Mistake, misreading_in, mistake_in
from tornaloco.rules.play.record import RoundRecord, SlapRecord


@dataclass(frozen=True, slots=True)
class Coaching:
    start: str
    moves: int
    par: int
    way: list[Move]
    mistake: Mistake | None
    reading_ms: int | None
    """From seeing the card to the first move. With no move, only the slap has a time."""
    moving_ms: int | None
    slapping_ms: int | None
    """From the last move to the slap, or else from seeing the card."""


def layout_after(rounds: Sequence[RoundRecord], side: int) -> Layout:
    """Cards stay as they lie, so this is also where the side starts the next round."""
    moves = (move for played in reversed(rounds) for move in reversed(played.moves) if move.side == side)
    return next((Layout.parse(move.layout) for move in moves), OPENING)


def coach(rounds: Sequence[RoundRecord], side: int) -> Coaching:
    """Coach a side on the last of these rounds."""
    played = rounds[-1]
    card, start, end = Tornado.parse(played.card), layout_after(rounds[:-1], side), layout_after(rounds, side)
    times = [move.ms for move in played.moves if move.side == side]
    slap_ms = next((slap.ms for slap in played.slaps if slap.side == side), None)
    seen_ms = played.delays_ms[side]
    way = solve(start, card, played.spice)
    if slap_ms is not None:
        mistake = mistake_in(end, card, played.spice)
    else:  # A row that was not slapped is only unfinished, unless it was built on a misreading.
        mistake = misreading_in(end, card, played.spice) if times else None
    return Coaching(
        start=start.text,
        moves=len(times),
        par=len(way),
        way=way,
        mistake=mistake,
        reading_ms=times[0] - seen_ms if times else None,
        moving_ms=times[-1] - times[0] if times else None,
        slapping_ms=None if slap_ms is None else slap_ms - max(times, default=seen_ms),
    )


def coached_hands(rounds: Sequence[RoundRecord], side: int) -> list[tuple[RoundRecord, SlapRecord, Coaching]]:
    """One for each round in which the side slapped."""
    return [
        (played, slap, coach(rounds[:count], side))
        for count, played in enumerate(rounds, start=1)
        for slap in played.slaps
        if slap.side == side
    ]
