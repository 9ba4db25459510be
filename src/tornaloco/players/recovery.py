"""The code on a recovery card. It has a room code's signs, so it spells nothing and survives handwriting."""

from random import Random

from tornaloco.rooms.connections.codes import SIGNS, new_code, read_signs

CARD_SIGNS = 24
"""In the pattern of a room's code, that is 78 random bits."""
GROUP = 4


def new_card_code(rng: Random) -> str:
    return new_code(rng, CARD_SIGNS)


def in_groups(code: str) -> str:
    return "-".join(code[start : start + GROUP] for start in range(0, len(code), GROUP))


def read_card_code(typed: str) -> str | None:
    """As it was made, or None if it cannot be one. Only its letters and digits count."""
    code = read_signs(typed)
    return code if len(code) == CARD_SIGNS and set(code) <= set(SIGNS) else None
