"""The registry of rooms, for one node among several."""

import asyncio
import logging
from contextlib import suppress
from typing import Self

from tornaloco.server.cluster.mailbox import Mailbox
from tornaloco.server.cluster.outgoing import RelayedRoom
from tornaloco.server.cluster.relay import Relay
from tornaloco.service.connection import RoomHandle
from tornaloco.service.environment import Environment
from tornaloco.service.rooms import Rooms
from tornaloco.storage import StorageError
from tornaloco.storage.valkey.leases import LeasedElsewhere
from tornaloco.storage.valkey.store import ValkeyStore

RECONNECT_S = 0.25

log = logging.getLogger(__name__)


class NodeRooms(Rooms):
    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        assert isinstance(environment.store, ValkeyStore)
        self._valkey = environment.store

    async def started(self) -> Self:
        self._relay = await self._connect()
        self._relaying = asyncio.create_task(self._keep_relaying())
        log.info("Node %s has joined the cluster on %s", self._valkey.node, self._valkey.address)
        for risk in await self._valkey.risks():
            log.warning("%s: see docs/cluster.md", risk)
        return self

    async def open(self, code: str, *, even_if_full: bool = False) -> RoomHandle | None:
        if self._closed:
            raise StorageError("This node is stopping")
        try:
            return await super().open(code, even_if_full=even_if_full)
        except LeasedElsewhere as elsewhere:
            return RelayedRoom(self._relay.outgoing, elsewhere.mailbox, code)

    async def close(self) -> None:
        """Free this node's rooms for the others, and send every page to reconnect."""
        await super().close()
        self._relay.drop_all()
        if self._relay.mailbox.ended:
            self._relaying.cancel()
        self._relay.mailbox.end()
        await asyncio.wait([self._relaying])

    async def _connect(self) -> Relay:
        mailbox = Mailbox(self._valkey.address, self._valkey.node)
        await mailbox.open()
        return Relay(mailbox, self, self._config.clock)

    async def _keep_relaying(self) -> None:
        while True:
            try:
                await self._relay.run()
            except StorageError as error:
                log.error("Games are paused: %s", error)
                self._relay.outgoing.tell_of(error.trouble)
            except Exception:
                log.exception("The relay between nodes failed, and starts again")
            if self._closed:
                return
            self._save_every_room()  # That fails, and so pauses each game with a message.
            await self._reconnect()

    async def _reconnect(self) -> None:
        """The old connections end only now, so that their players do not count as absent during the wait."""
        broken = self._relay
        while self._relay is broken:
            await asyncio.sleep(RECONNECT_S)
            with suppress(StorageError):
                self._relay = await self._connect()
        log.info("%s is back", self._valkey.address)
        broken.outgoing.tell_of(None)
        broken.drop_all()
        self._save_every_room()  # A room that another node took meanwhile meets the fence, and is dropped.

    def _save_every_room(self) -> None:
        for runner in list(self.running.values()):
            runner.save()
