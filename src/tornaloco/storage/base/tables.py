"""What a database offers inside one transaction.

A `day` is an ISO date, and a `player` is the fingerprint of their first history key.
"""

from collections.abc import Collection
from math import inf
from typing import NamedTuple, Protocol

from tornaloco.storage.base.packing import StoredGame
from tornaloco.storage.base.tally import Tally

ANYONE = "?"
"""In the index of rooms: this one came from an older release or another store, and is yet to be read."""


class Participant(NamedTuple):
    """Ties a player to their name in a game's record."""

    player: str
    side: int
    member: int
    won: bool


class RankedRun(NamedTuple):
    player: str
    name: str
    total_ms: int
    game: str
    at: float


class Tables(Protocol):
    def room(self, code: str) -> bytes | None: ...

    def room_saved_at(self, code: str) -> float | None: ...

    def put_room(self, code: str, state: bytes, now: float) -> None: ...

    def drop_rooms(self, before: float, limit: int) -> int:
        """Returns how many went."""

    def drop_room(self, code: str) -> None: ...

    def index_room(self, code: str, keys: Collection[str]) -> None:
        """Note whom a stored room names, by their keys' fingerprints, in place of what was noted before."""

    def rooms_naming(self, key: str, limit: int) -> list[str]: ...

    def has_game(self, game_id: str) -> bool: ...

    def game(self, game_id: str) -> StoredGame | None: ...

    def names_in(self, game_id: str) -> list[list[str]] | None:
        """Each side's players."""

    def participants(self, game_id: str) -> list[Participant]: ...

    def put_game(self, game: StoredGame, participants: list[Participant]) -> None:
        """Adds or replaces the game, and who played it."""

    def drop_game(self, game_id: str) -> None: ...

    def games_of(self, player: str, limit: int | None = None) -> list[str]: ...

    def games_before(self, before: float, limit: int) -> list[str]: ...

    def hand_over_games(self, giver: str, taker: str) -> None: ...

    def tally(self, player: str) -> Tally:
        """An empty one for a stranger."""

    def put_tally(self, player: str, tally: Tally) -> None: ...

    def drop_player(self, player: str) -> None:
        """Only for one who has no games left."""

    def players_before(self, before: float, limit: int) -> list[str]: ...

    def players_seen(self, after: float, until: float = inf, limit: int = -1) -> list[tuple[str, float]]:
        """Each with when that was, the earliest first. By default, with no limit."""

    def latest_players(self, limit: int) -> list[str]: ...

    def ranked_run(self, day: str, player: str) -> RankedRun | None:
        """Here and below, `day` is the name of a leaderboard, which begins with its date."""

    def put_ranked_run(self, day: str, run: RankedRun) -> None:
        """Only for a player who has none that day."""

    def drop_ranked_run(self, day: str, player: str) -> None: ...

    def fastest_runs(self, day: str, limit: int) -> list[RankedRun]: ...

    def count_runs(self, day: str, under_ms: int) -> int: ...

    def note(self, name: str) -> bytes | None:
        """Notes are the odds and ends, such as the daily secret, whose a key is, and each club."""

    def put_note(self, name: str, value: bytes) -> None: ...

    def drop_note(self, name: str) -> None: ...
