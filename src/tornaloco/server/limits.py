"""The limits that an operator can change. Each is a flag: `rooms` is `--max-rooms`.

Those for one address leave room for a school, whose players all share one.
"""

from dataclasses import dataclass, field, fields
from typing import Self


def _limit(default: int, meaning: str) -> int:
    return field(default=default, metadata={"help": meaning})


@dataclass(frozen=True, slots=True)
class Limits:
    rooms: int = _limit(5000, "Rooms in memory.")
    sockets: int = _limit(10_000, "Pages' connections (WebSockets).")
    message_rate: int = _limit(60, "Messages a second, on one connection.")
    address_sockets: int = _limit(1000, "Connections from one address.")
    requests: int = _limit(6000, "Requests a minute from one address, the page's own files aside.")
    new_rooms: int = _limit(300, "New rooms a minute from one address.")
    qr_codes: int = _limit(1500, "QR codes a minute from one address.")
    """More than its new rooms and its connections together: every page in a lobby draws one."""
    uploads: int = _limit(
        120, "Game files and backups a minute from one address; each 128 KiB counts as one."
    )
    guesses: int = _limit(200, "Wrong room codes in ten minutes from one address.")
    card_guesses: int = _limit(20, "Wrong recovery codes in ten minutes from one address.")
    profile_changes: int = _limit(1200, "Changes to profiles a minute from one address.")

    @classmethod
    def lifted(cls) -> Self:
        """For benchmarks, whose whole crowd comes from one address."""
        return cls(**{limit.name: 1_000_000 for limit in fields(cls)})
