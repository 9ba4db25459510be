"""Why the record of a game is not believed."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from tornaloco.rules.cards.notation import NotationError

MAX_DETAIL_CHARS = 190
"""A detail may quote the file, whose numbers can run to thousands of digits."""

Cause = Literal[
    "too_big",
    "too_deep",
    "not_a_game",
    "newer_format",
    "truncated",
    "damaged",
    "bad_value",
    "wrong_deck",
    "wrong_spice",
    "illegal_move",
    "not_your_card",
    "too_many_moves",
    "not_landed",
    "not_playing",
    "held_back",
    "frozen",
    "too_late",
    "out_of_order",
    "wrong_winner",
    "wrong_scores",
]


class BadGame(ValueError):
    """A game that cannot be read, or cannot have happened. Its text is one line: where, then why."""

    def __init__(
        self, cause: Cause, detail: str, round_number: int | None = None, game_number: int | None = None
    ) -> None:
        super().__init__(cause, detail, round_number, game_number)
        self.cause = cause
        half = MAX_DETAIL_CHARS // 2
        self.detail = detail if len(detail) <= MAX_DETAIL_CHARS else f"{detail[:half]}...{detail[-half:]}"
        self.round_number = round_number
        self.game_number = game_number
        """In a file of several games. Both numbers count from 1."""

    def __str__(self) -> str:
        places = (("game", self.game_number), ("round", self.round_number))
        where = ", ".join(f"{name} {number}" for name, number in places if number)
        return f"{where}: {self.detail}" if where else self.detail


@contextmanager
def in_round(number: int) -> Iterator[None]:
    """Name the round in any refusal."""
    try:
        yield
    except NotationError as error:
        raise BadGame("bad_value", str(error), number) from None
    except BadGame as refusal:
        refusal.round_number = number
        raise
