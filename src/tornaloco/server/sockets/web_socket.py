"""aiohttp's WebSocket with our limits: it never waits for a page, and says why before it closes."""

import asyncio
import socket
import sys
from contextlib import suppress

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from tornaloco.protocol.notices import Bye, Refused
from tornaloco.server import metrics

MAX_READ_BYTES = 64 * 1024
"""A longer message is not even read. A shorter one may still be too big for a room, which then says so."""
MAX_UNSENT_BYTES = 256 * 1024
SYSTEM_BUFFER_BYTES = 64 * 1024
"""Left to itself, the system keeps megabytes for a page that does not read."""
GOODBYE_S = 1
"""What a page is given to read its last message. Closing at once sends a reset, which could overtake it."""

_CLOSE_CODES = {
    "malformed": WSCloseCode.POLICY_VIOLATION,
    "flooding": WSCloseCode.POLICY_VIOLATION,
    "too_many_guesses": WSCloseCode.POLICY_VIOLATION,
    "room_fault": WSCloseCode.INTERNAL_ERROR,
    "restarting": WSCloseCode.SERVICE_RESTART,
    "busy": WSCloseCode.TRY_AGAIN_LATER,
}
_UNREADABLE: dict[int, Bye | Refused] = {
    WSCloseCode.MESSAGE_TOO_BIG: Bye("too_big"),
    WSCloseCode.INVALID_TEXT: Refused(None, "malformed", "a text message is not UTF-8"),
    WSCloseCode.PROTOCOL_ERROR: Refused(None, "malformed", "a frame breaks the WebSocket protocol"),
}


def close_code_after(last_notice: bytes) -> WSCloseCode:
    return _CLOSE_CODES.get(msgspec.json.decode(last_notice)["reason"], WSCloseCode.OK)


class WebSocket(web.WebSocketResponse):
    def __init__(self, transport: asyncio.Transport) -> None:
        super().__init__(
            autoclose=False,
            autoping=False,
            compress=False,
            max_msg_size=MAX_READ_BYTES + 1,  # aiohttp refuses a message of just this size.
            writer_limit=sys.maxsize,  # Past this limit, a write would wait.
        )
        self.transport = transport
        self._said_why = False
        with suppress(OSError):  # It may have been reset already.
            tcp = transport.get_extra_info("socket")
            tcp.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SYSTEM_BUFFER_BYTES)

    async def send_now(self, payload: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        """A page with too much unsent is dropped. If it lives, it comes back and catches up from one view."""
        if self._said_why:
            return
        try:
            await self.send_frame(payload, kind)
        except ConnectionError:
            return  # Whoever is reading hears of it.
        if self.transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            self.drop("not_reading")

    def stop_reading(self) -> None:
        if not self.transport.is_closing():
            self.transport.pause_reading()

    def drop(self, reason: str) -> None:
        metrics.DROPS.labels(reason).inc()
        self.transport.abort()

    async def close(self, *, code: int = WSCloseCode.OK, message: bytes = b"", drain: bool = True) -> bool:
        """`receive` calls this too, when it cannot read what came."""
        if cause := _UNREADABLE.get(code):
            (metrics.BYES if isinstance(cause, Bye) else metrics.REFUSALS).labels(cause.reason).inc()
            await self.send_now(msgspec.json.encode(cause))
            self._said_why = True
            await asyncio.sleep(GOODBYE_S)  # The page's answer could not be read either.
        if not self.transport.is_closing():
            # Drain it all: a transport closed with anything unsent stays open until the page reads that.
            self.transport.set_write_buffer_limits(0)
        giving_up = asyncio.get_running_loop().call_later(GOODBYE_S, self.transport.abort)
        try:
            return await super().close(code=code, message=message, drain=drain)
        finally:
            giving_up.cancel()
            if failure := self.exception():  # Its frames lead back here, and the cycle collector seldom runs.
                failure.__traceback__ = failure.__context__ = None
