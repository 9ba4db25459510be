"""What a visit leaves behind and nobody comes back for: a player who never played."""

from tornaloco.players.erasing import forget_player
from tornaloco.storage.base.errors import DamagedValue
from tornaloco.storage.base.store import BATCH
from tornaloco.storage.base.tables import Tables

KEEP_VISITORS_S = 30 * 86_400
"""Far longer than a ranked try can be carried on."""


def clear_some(tables: Tables, seen_after: float, seen_until: float) -> float | None:
    """One step through the players last seen between those times. Returns where the next starts, if any."""
    batch = tables.players_seen(seen_after, seen_until, BATCH)
    if not batch:
        return None
    _, last = batch[-1]
    for player, _ in tables.players_seen(seen_after, last):
        if _is_left_over(tables, player, seen_until):
            forget_player(tables, player)
    return last


def _is_left_over(tables: Tables, player: str, seen_until: float) -> bool:
    try:
        tally = tables.tally(player)
    except DamagedValue:
        return False
    is_expected = tally.recovery_cards or tally.keys or tally.clubs or tally.seen > seen_until
    return not (is_expected or tally.games or tables.games_of(player, 1))
