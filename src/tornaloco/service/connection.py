"""What a page's connection and its room ask of each other. In a cluster, a relay stands between them."""

from typing import Protocol

from tornaloco.rooms.base.effects import ConnectionId
from tornaloco.rooms.errands import Errand


class Connection(Protocol):
    """A page, as its room sees it. Each method takes one notice as JSON, and none waits or calls back."""

    def send(self, text: bytes) -> None: ...

    def reveal(self, text: bytes, elapsed_ms: int) -> None:
        """Send it, and note that the page's clock reads `elapsed_ms` now."""

    def close(self, text: bytes) -> None: ...


class RoomHandle(Protocol):
    """A room, as a connection sees it."""

    def join(self, connection: Connection) -> ConnectionId: ...

    def receive(self, connection_id: ConnectionId, text: str | bytes, span_ms: float | None) -> None:
        """`span_ms` is the time since the page's clock read zero, once the connection has had a reveal."""

    def run_errand(self, connection_id: ConnectionId, errand: Errand) -> None:
        """In place of a hello. The connection is closed with `done` once the outcome is stored."""

    def measure(self, connection_id: ConnectionId, round_trip_ms: float) -> None: ...

    def leave(self, connection_id: ConnectionId) -> None: ...
