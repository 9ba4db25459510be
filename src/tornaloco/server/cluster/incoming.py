"""Other nodes' connections in the rooms that run on this node."""

import logging
from dataclasses import dataclass

from tornaloco.rooms.base.effects import ConnectionId
from tornaloco.server.cluster import letters
from tornaloco.server.cluster.mailbox import Mailbox
from tornaloco.service.runner import RoomRunner

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class RelayedConnection:
    """A connection that another node holds."""

    mailbox: Mailbox
    peer: str
    connection_id: ConnectionId

    def send(self, text: bytes) -> None:
        self.mailbox.post(self.peer, letters.Send(self.connection_id, text))

    def reveal(self, text: bytes, elapsed_ms: int) -> None:
        self.mailbox.post(self.peer, letters.Reveal(self.connection_id, text, elapsed_ms))

    def close(self, text: bytes) -> None:
        self.mailbox.post(self.peer, letters.Close(self.connection_id, text))


class Incoming:
    def __init__(self) -> None:
        self._connections: dict[tuple[str, ConnectionId], tuple[RoomRunner, ConnectionId]] = {}
        """By the peer's mailbox and its number for the connection: the room, and the room's number for it."""

    def peers(self) -> set[str]:
        return {peer for peer, _ in self._connections}

    def admit(self, connection: RelayedConnection, room: RoomRunner) -> None:
        self._connections[connection.peer, connection.connection_id] = room, room.join(connection)

    def deliver(self, peer: str, letter: letters.OnConnection) -> None:
        if (peer, letter.connection_id) not in self._connections:
            return
        room, connection_id = self._connections[peer, letter.connection_id]
        match letter:
            case letters.Receive():
                room.receive(connection_id, letter.text, letter.span_ms)
            case letters.RunErrand():
                room.run_errand(connection_id, letter.errand)
            case letters.Measure():
                room.measure(connection_id, letter.round_trip_ms)
            case letters.Leave():
                del self._connections[peer, letter.connection_id]
                room.leave(connection_id)

    def lose_time(self, peer: str, lost_ms: float) -> None:
        """That node stood still, which to the players behind it is the same as if this one had."""
        runners = {
            runner
            for (through, _), (runner, connection_id) in self._connections.items()
            if through == peer and runner.room.plays_through(connection_id)
        }
        if voided := sum(runner.lose_time(lost_ms) for runner in runners):
            log.warning("Another node was frozen or lost. Rounds that are void: %d", voided)

    def drop_peer(self, gone: str) -> None:
        for connection_id in [number for peer, number in self._connections if peer == gone]:
            self.deliver(gone, letters.Leave(connection_id))
