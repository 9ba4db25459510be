"""Whose a history key is. A player has one for each way in which they came to a device."""

from tornaloco.storage.base.tables import Tables
from tornaloco.storage.base.tally import Tally

KEPT_KEYS = 100
"""Added ones. Past that, the oldest stops working."""


def player_of(tables: Tables, key: str) -> str:
    """From a key's fingerprint. One that was added to nobody is a player of its own."""
    return (tables.note(f"key:{key}") or key.encode()).decode()


def card_holder(tables: Tables, card: str) -> str | None:
    """From the fingerprint of a recovery card's code."""
    return (tables.note(f"card:{card}") or b"").decode() or None


def keys_of(tables: Tables, player: str) -> list[str]:
    return [player, *tables.tally(player).keys]


def is_unused(tables: Tables, key: str) -> bool:
    return player_of(tables, key) == key and tables.tally(key) == Tally()


def add_keys(tables: Tables, player: str, keys: list[str]) -> None:
    tally = tables.tally(player)
    every = list(dict.fromkeys([*tally.keys, *keys]))
    tally.keys = every[-KEPT_KEYS:]
    for key in keys:
        tables.put_note(f"key:{key}", player.encode())
    for key in every[:-KEPT_KEYS]:
        tables.drop_note(f"key:{key}")
    tables.put_tally(player, tally)


def add_cards(tables: Tables, player: str, cards: list[str]) -> None:
    tally = tables.tally(player)
    tally.recovery_cards = list(dict.fromkeys([*tally.recovery_cards, *cards]))
    for card in cards:
        tables.put_note(f"card:{card}", player.encode())
    tables.put_tally(player, tally)


def replace_card(tables: Tables, player: str, card: str, now: float) -> None:
    tally = tables.tally(player)
    _drop_cards(tables, tally)
    tally.recovery_cards, tally.seen = [], max(tally.seen, now)
    tables.put_tally(player, tally)
    add_cards(tables, player, [card])


def drop_keys(tables: Tables, tally: Tally) -> None:
    """And the cards."""
    for key in tally.keys:
        tables.drop_note(f"key:{key}")
    _drop_cards(tables, tally)


def _drop_cards(tables: Tables, tally: Tally) -> None:
    for card in tally.recovery_cards:
        tables.drop_note(f"card:{card}")
