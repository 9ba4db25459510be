"""Other nodes' sockets in the rooms that run on this node."""

from dataclasses import dataclass

from tornaloco.rooms.base.effects import ConnectionId
from tornaloco.server.cluster import letters
from tornaloco.server.cluster.mailbox import Mailbox
from tornaloco.service.connection import RoomHandle


@dataclass(frozen=True, slots=True)
class RelayedConnection:
    """The `Connection` of a socket on another node."""

    mailbox: Mailbox
    holder: str
    line: ConnectionId

    def send(self, text: bytes) -> None:
        self.mailbox.post(self.holder, letters.Send(self.line, text))

    def reveal(self, text: bytes, elapsed_ms: int) -> None:
        self.mailbox.post(self.holder, letters.Reveal(self.line, text, elapsed_ms))

    def close(self, text: bytes) -> None:
        self.mailbox.post(self.holder, letters.Close(self.line, text))


class Guests:
    def __init__(self) -> None:
        self._seated: dict[tuple[str, ConnectionId], tuple[RoomHandle, ConnectionId]] = {}
        """By the holder's mailbox and its number for the socket: the room, and the room's number for it."""

    def peers(self) -> set[str]:
        return {holder for holder, _ in self._seated}

    def admit(self, socket: RelayedConnection, room: RoomHandle) -> None:
        self._seated[socket.holder, socket.line] = room, room.join(socket)

    def deliver(self, holder: str, letter: letters.Receive | letters.Measure | letters.Leave) -> None:
        if (holder, letter.line) not in self._seated:
            return
        room, line = self._seated[holder, letter.line]
        match letter:
            case letters.Receive():
                room.receive(line, letter.text, letter.span_ms)
            case letters.Measure():
                room.measure(line, letter.round_trip_ms)
            case letters.Leave():
                del self._seated[holder, letter.line]
                room.leave(line)

    def hang_up_on(self, peer: str) -> None:
        for line in [line for holder, line in self._seated if holder == peer]:
            self.deliver(peer, letters.Leave(line))
