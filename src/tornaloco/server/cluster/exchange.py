"""All the lines that go through one mailbox, in both directions. They end with it."""

import asyncio
import logging

from tornaloco.protocol.notices import Bye
from tornaloco.protocol.reasons import ByeReason
from tornaloco.rooms.state.snapshot import UnreadableRoom
from tornaloco.server.cluster import letters
from tornaloco.server.cluster.guests import Guests, RelayedConnection
from tornaloco.server.cluster.mailbox import Mailbox
from tornaloco.server.cluster.relay import Relays
from tornaloco.service.rooms import Rooms
from tornaloco.service.runner import encode
from tornaloco.storage import LeaseLost, StorageError

log = logging.getLogger(__name__)


class Exchange:
    def __init__(self, mailbox: Mailbox, rooms: Rooms) -> None:
        self.mailbox = mailbox
        self.relays = Relays(mailbox)
        self._guests = Guests()
        self._rooms = rooms
        self._reopening: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        await self.mailbox.run(self._deliver, self._peers, self._hang_up_on)

    def hang_up(self) -> None:
        for peer in self._peers():
            self._hang_up_on(peer)

    def _peers(self) -> set[str]:
        return self.relays.peers() | self._guests.peers()

    def _hang_up_on(self, peer: str) -> None:
        self.relays.hang_up_on(peer)
        self._guests.hang_up_on(peer)

    def _deliver(self, parcel: letters.Parcel) -> None:
        for letter in parcel.letters:
            if isinstance(letter, letters.Join):
                self._admit(RelayedConnection(self.mailbox, parcel.sender, letter.line), letter.code)
            elif isinstance(letter, letters.ToSocket):
                self.relays.deliver(letter)
            else:
                self._guests.deliver(parcel.sender, letter)

    def _admit(self, socket: RelayedConnection, code: str) -> None:
        if room := self._rooms.running.get(code):
            self._guests.admit(socket, room)
        else:
            task = asyncio.create_task(self._reopen(socket, code))
            self._reopening.add(task)
            task.add_done_callback(self._reopening.discard)

    async def _reopen(self, socket: RelayedConnection, code: str) -> None:
        """The room is leased here but not running, as after a fault. It will be when the page comes back."""
        reason: ByeReason = "restarting"
        try:
            await self._rooms.open(code)
        except (StorageError, LeaseLost):
            reason = "busy"
        except UnreadableRoom as error:
            log.error("Room %s cannot be opened: %s", code, error)
            reason = "no_room"
        finally:
            socket.close(encode(Bye(reason)))
