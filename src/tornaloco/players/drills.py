"""Which kind of card a player should drill."""

from collections.abc import Iterable
from math import inf

from tornaloco.protocol.answers import KindView
from tornaloco.rules.cards.kinds import USUAL_TIME, Kind

MIN_CARDS = 3
"""Fewer of one kind say more about luck than about the player."""


def weakest_kind(kinds: Iterable[KindView]) -> Kind | None:
    """The kind that costs the most time for each correct hand, allowing for how hard it is."""
    tried = [kind for kind in kinds if kind.cards >= MIN_CARDS]
    return max(tried, key=_cost).kind if tried else None


def _cost(kind: KindView) -> float:
    """Without `USUAL_TIME`, long cards would be everyone's weakest."""
    if kind.median_ms is None or not kind.accuracy:
        return inf
    return kind.median_ms / kind.accuracy / USUAL_TIME[kind.kind]
