"""Which kind of card a player should drill."""

from collections.abc import Iterable
from math import inf

from tornaloco.rules.cards.kinds import Kind
from tornaloco.storage.progress import KindProgress

MIN_CARDS = 3
"""Fewer of one kind say more about luck than about the player."""

USUAL_TIME: dict[Kind, float] = {
    "short": 0.85,
    "three": 1.0,
    "four": 1.15,
    "pedro": 1.05,
    "hand": 1.15,
    "sombrero": 1.1,
    "reverse": 1.15,
}
"""The bots' times, as multiples of a three-image card's. Long cards would else be everyone's weakest."""


def weakest_kind(kinds: Iterable[KindProgress]) -> Kind | None:
    """The kind that costs the most time for each correct hand, allowing for how hard it is."""
    tried = [kind for kind in kinds if kind.cards >= MIN_CARDS]
    return max(tried, key=_cost).kind if tried else None


def _cost(kind: KindProgress) -> float:
    if kind.median_ms is None or not kind.accuracy:
        return inf
    return kind.median_ms / kind.accuracy / USUAL_TIME[kind.kind]
