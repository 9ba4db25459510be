"""This node's connections whose rooms run on other nodes.

Each measures its round trips and spans here, so the way through Valkey is no part of anyone's time.
"""

from dataclasses import dataclass
from itertools import count

from tornaloco.protocol.inputs import MAX_MESSAGE_BYTES
from tornaloco.protocol.notices import Bye, StorageTrouble
from tornaloco.rooms.base.effects import ConnectionId
from tornaloco.rooms.errands import Errand
from tornaloco.server.cluster import letters
from tornaloco.server.cluster.mailbox import Mailbox
from tornaloco.service.connection import Connection
from tornaloco.service.runner import encode
from tornaloco.storage.base.errors import Trouble

COME_BACK = encode(Bye("restarting"))


class Outgoing:
    """The connections that are relayed through one mailbox."""

    def __init__(self, mailbox: Mailbox) -> None:
        self._mailbox = mailbox
        self._connections: dict[ConnectionId, tuple[str, Connection]] = {}
        """Each with the mailbox of its room's node."""
        self._ids = count(1)

    def peers(self) -> set[str]:
        return {peer for peer, _ in self._connections.values()}

    def connect(self, peer: str, code: str, connection: Connection) -> ConnectionId:
        connection_id = next(self._ids)
        if self._mailbox.ended:
            connection.close(COME_BACK)
        else:
            self._connections[connection_id] = peer, connection
            self.post(letters.Join(connection_id, code))
        return connection_id

    def post(self, letter: letters.Join | letters.OnConnection) -> None:
        if letter.connection_id in self._connections:
            self._mailbox.post(self._connections[letter.connection_id][0], letter)
            if isinstance(letter, letters.Leave):
                del self._connections[letter.connection_id]

    def deliver(self, letter: letters.ToPage) -> None:
        if letter.connection_id not in self._connections:
            return
        _, connection = self._connections[letter.connection_id]
        match letter:
            case letters.Send():
                connection.send(letter.text)
            case letters.Reveal():
                connection.reveal(letter.text, letter.elapsed_ms)
            case letters.Close():
                self.post(letters.Leave(letter.connection_id))
                connection.close(letter.text)

    def lose_time(self, lost_ms: float) -> bool:
        """Watches this node's clock. The rooms hear of it before any input that it held up."""
        for peer in self.peers():
            self._mailbox.post(peer, letters.StoodStill(lost_ms))
        return False

    def tell_of(self, trouble: Trouble | None) -> None:
        for connection_id in list(self._connections):
            self.deliver(letters.Send(connection_id, encode(StorageTrouble(trouble))))

    def drop_peer(self, gone: str) -> None:
        """The pages reconnect, and send again whatever was not acknowledged."""
        for connection_id in [number for number, (peer, _) in self._connections.items() if peer == gone]:
            self.deliver(letters.Close(connection_id, COME_BACK))


@dataclass(frozen=True, slots=True)
class RelayedRoom:
    """The `RoomHandle` of a room on another node."""

    outgoing: Outgoing
    peer: str
    code: str

    def join(self, connection: Connection) -> ConnectionId:
        return self.outgoing.connect(self.peer, self.code, connection)

    def receive(self, connection_id: ConnectionId, text: str | bytes, span_ms: float | None) -> None:
        sent = text.encode() if isinstance(text, str) else text
        enough_to_refuse = sent[: MAX_MESSAGE_BYTES + 1]
        self.outgoing.post(letters.Receive(connection_id, enough_to_refuse, span_ms))

    def run_errand(self, connection_id: ConnectionId, errand: Errand) -> None:
        self.outgoing.post(letters.RunErrand(connection_id, errand))

    def measure(self, connection_id: ConnectionId, round_trip_ms: float) -> None:
        self.outgoing.post(letters.Measure(connection_id, round_trip_ms))

    def leave(self, connection_id: ConnectionId) -> None:
        self.outgoing.post(letters.Leave(connection_id))
