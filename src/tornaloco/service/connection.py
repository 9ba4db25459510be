"""The two ends of a line between a socket and a room. In a cluster, a relay stands between them."""

from typing import Protocol

from tornaloco.rooms.base.effects import ConnectionId


class Connection(Protocol):
    """A socket, as a room sees it. Each method takes one notice as JSON, and none waits or calls back."""

    def send(self, text: bytes) -> None: ...

    def reveal(self, text: bytes, elapsed_ms: int) -> None:
        """Send it, and note that the page's clock reads `elapsed_ms` now."""

    def close(self, text: bytes) -> None: ...


class RoomHandle(Protocol):
    """A room, as a socket sees it."""

    def join(self, outlet: Connection) -> ConnectionId: ...

    def receive(self, line: ConnectionId, text: str | bytes, span_ms: float | None) -> None:
        """`span_ms` is the time since the page's clock read zero, if this socket has carried a reveal."""

    def measure(self, line: ConnectionId, round_trip_ms: float) -> None: ...

    def leave(self, line: ConnectionId) -> None: ...
