"""This node's sockets whose rooms run on other nodes.

The socket measures round trips and spans as ever, so the way through Valkey is no part of anyone's time.
"""

from dataclasses import dataclass
from itertools import count

from tornaloco.protocol.inputs import MAX_MESSAGE_BYTES
from tornaloco.protocol.notices import Bye, StorageTrouble
from tornaloco.rooms.base.effects import ConnectionId
from tornaloco.server.cluster import letters
from tornaloco.server.cluster.mailbox import Mailbox
from tornaloco.service.connection import Connection
from tornaloco.service.runner import encode
from tornaloco.storage.errors import Trouble

COME_BACK = encode(Bye("restarting"))


class Relays:
    """The sockets that are relayed through one mailbox."""

    def __init__(self, mailbox: Mailbox) -> None:
        self._mailbox = mailbox
        self._sockets: dict[ConnectionId, tuple[str, Connection]] = {}
        """Each with the mailbox of its room's node."""
        self._lines = count(1)

    def peers(self) -> set[str]:
        return {owner for owner, _ in self._sockets.values()}

    def connect(self, owner: str, code: str, outlet: Connection) -> ConnectionId:
        line = next(self._lines)
        if self._mailbox.ended:
            outlet.close(COME_BACK)
        else:
            self._sockets[line] = owner, outlet
            self.post(letters.Join(line, code))
        return line

    def post(self, letter: letters.ToRoom) -> None:
        if letter.line in self._sockets:
            self._mailbox.post(self._sockets[letter.line][0], letter)
            if isinstance(letter, letters.Leave):
                del self._sockets[letter.line]

    def deliver(self, letter: letters.ToSocket) -> None:
        if letter.line not in self._sockets:
            return
        _, outlet = self._sockets[letter.line]
        match letter:
            case letters.Send():
                outlet.send(letter.text)
            case letters.Reveal():
                outlet.reveal(letter.text, letter.elapsed_ms)
            case letters.Close():
                self.post(letters.Leave(letter.line))
                outlet.close(letter.text)

    def tell_of(self, trouble: Trouble | None) -> None:
        for line in list(self._sockets):
            self.deliver(letters.Send(line, encode(StorageTrouble(trouble))))

    def hang_up_on(self, peer: str) -> None:
        """The pages reconnect, and send again whatever was not acknowledged."""
        for line in [line for line, (owner, _) in self._sockets.items() if owner == peer]:
            self.deliver(letters.Close(line, COME_BACK))


@dataclass(frozen=True, slots=True)
class RelayedRoom:
    """The `RoomHandle` of a room on another node."""

    relays: Relays
    owner: str
    code: str

    def join(self, outlet: Connection) -> ConnectionId:
        return self.relays.connect(self.owner, self.code, outlet)

    def receive(self, line: ConnectionId, text: str | bytes, span_ms: float | None) -> None:
        sent = text.encode() if isinstance(text, str) else text
        self.relays.post(letters.Receive(line, sent[: MAX_MESSAGE_BYTES + 1], span_ms))  # Enough to refuse.

    def measure(self, line: ConnectionId, round_trip_ms: float) -> None:
        self.relays.post(letters.Measure(line, round_trip_ms))

    def leave(self, line: ConnectionId) -> None:
        self.relays.post(letters.Leave(line))
