"""The spoiler lock: until its day is over, a daily deck's cards show only to those who have played it."""

from tornaloco.storage.base.tables import Tables


def may_see_deck(tables: Tables, player: str | None, day: str, today: str) -> bool:
    return day < today or (player is not None and day in tables.tally(player).days)
