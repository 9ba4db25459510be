"""The daily deck: its day, its seed, and each player's one ranked try."""

import hmac
from datetime import date, datetime, timedelta

from tornaloco.players.tallies import add_to_tally
from tornaloco.rooms.modes.solo import SoloRun
from tornaloco.rules.play.record import SEED_BITS
from tornaloco.storage.base.tables import Tables
from tornaloco.storage.base.tally import Tally

SECRET_NOTE = "daily-secret"
SECRET_BYTES = 32
OPEN_SECRET = b"Tornaloco"
"""Stands for a server's secret on devices that have none, so that all deal one deck. It must never change."""


def day_at(now: float) -> str:
    """The date in this machine's own time zone."""
    return date.fromtimestamp(now).isoformat()


def end_of(day: str) -> float:
    return (datetime.fromisoformat(day) + timedelta(days=1)).timestamp()


def keep_secret(tables: Tables, fresh: bytes) -> bytes:
    """The first that a store is offered stays for good."""
    if stored := tables.note(SECRET_NOTE):
        return stored
    tables.put_note(SECRET_NOTE, fresh)
    return fresh


def daily_seed(secret: bytes, day: str) -> int:
    """One way only: a game file holds its seed, and must say nothing of tomorrow's."""
    return int.from_bytes(hmac.digest(secret, day.encode(), "sha256")) % (1 << SEED_BITS)


def unfinished_tries(tables: Tables, tally: Tally) -> dict[str, str]:
    """By day, oldest first: their rooms."""
    begun = {day: code for day, code in tally.tries.items() if code and day not in tally.days}
    return {day: code for day, code in begun.items() if tables.room_saved_at(code) is not None}


def is_spent(tally: Tally, day: str) -> bool:
    return day in tally.days or day in tally.tries


def next_run(
    tables: Tables, player: str, day: str, today: str, fresh_secret: bytes | None
) -> SoloRun | str | None:
    """The room of that day's try, if it is under way. Or else a new run: ranked, or practice after that.

    Another day's deck is only for those who finished it, or a streak could be filled in afterwards. Without a
    secret, the deck comes from the date alone.
    """
    tally = tables.tally(player)
    if room := unfinished_tries(tables, tally).get(day):
        return room
    if day != today and day not in tally.days:
        return None
    seed = daily_seed(keep_secret(tables, fresh_secret) if fresh_secret else OPEN_SECRET, day)
    ranked = not is_spent(tally, day)
    return SoloRun("daily", seed=seed, day=day, ranked=ranked, runner=player if ranked else None)


def claim_try(tables: Tables, player: str, day: str, code: str, now: float) -> str:
    """Spend the ranked try on a room just made. Returns the room that has it: of two at once, the first."""
    if (holder := tables.tally(player).tries.get(day)) is not None:
        return holder
    tables.index_room(code, [player])
    add_to_tally(tables, player, Tally(seen=now, tries={day: code}))
    return code
