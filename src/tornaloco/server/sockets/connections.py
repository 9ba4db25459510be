"""The sockets that this process holds."""

import asyncio
import socket
from contextlib import suppress

from tornaloco.server.config import Config
from tornaloco.server.sockets.web_connection import GOODBYE_MS, WebConnection
from tornaloco.server.visitors import Visitor
from tornaloco.service.alarms import Alarms

SYSTEM_BUFFER_BYTES = 64 * 1024
"""Left to itself, the system keeps megabytes for a page that does not read."""


class Connections:
    def __init__(self, config: Config) -> None:
        self.sockets: dict[WebConnection, Visitor] = {}
        self._config = config
        self._alarms = Alarms()
        self._emptied = asyncio.Event()

    def connect(self, transport: asyncio.Transport, visitor: Visitor) -> WebConnection:
        with suppress(OSError):  # It may have been reset already.
            wire = transport.get_extra_info("socket")
            wire.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SYSTEM_BUFFER_BYTES)
        connected = WebConnection(transport, self._config, self._alarms, self._forget)
        self.sockets[connected] = visitor
        visitor.sockets += 1
        self._emptied.clear()
        return connected

    async def close(self) -> None:
        for connected in list(self.sockets):
            connected.show_out("restarting")
        if self.sockets:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._emptied.wait(), GOODBYE_MS / 1000)
        for connected in list(self.sockets):
            connected.abort()

    def _forget(self, lost: WebConnection) -> None:
        self.sockets.pop(lost).sockets -= 1
        if not self.sockets:
            self._emptied.set()
