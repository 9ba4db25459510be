"""One page's WebSocket. Round trips and spans are measured here, as near to the wire as can be."""

import asyncio
import logging
import struct

from aiohttp import WSMsgType, web

from tornaloco.rooms.codes import read_code
from tornaloco.rooms.notices import Beat, Bye, ByeReason
from tornaloco.rooms.state import UnreadableRoom
from tornaloco.rooms.timing import RoundTrip
from tornaloco.server.keys import ROOMS, SETTINGS
from tornaloco.server.outlet import Inlet
from tornaloco.server.runner import encode, now_ms
from tornaloco.server.settings import Settings
from tornaloco.storage import LeaseLost, StorageError

MAX_FRAME_BYTES = 64 * 1024
"""A longer frame closes the socket unread. A shorter one that is too big for a message is refused."""

_STAMP = struct.Struct("d")

log = logging.getLogger(__name__)
routes = web.RouteTableDef()


def _frame(kind: WSMsgType, payload: bytes) -> bytes:
    """aiohttp sends only from a coroutine. A frame from a server is simple enough to write without one."""
    first, size = 0x80 | kind, len(payload)
    if size < 126:
        return bytes((first, size)) + payload
    return (
        struct.pack("!BBH", first, 126, size) if size < 65536 else struct.pack("!BBQ", first, 127, size)
    ) + payload


_BEAT = _frame(WSMsgType.TEXT, encode(Beat()))
_CLOSE = _frame(WSMsgType.CLOSE, struct.pack("!H", 1000))


class Socket:
    def __init__(self, ws: web.WebSocketResponse, transport: asyncio.Transport, settings: Settings) -> None:
        self._ws = ws
        self._transport = transport
        self._settings = settings
        self._round_trip = RoundTrip()
        self._heard_at = now_ms()
        self._zero_at: float | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._closing = False

    def send(self, text: bytes) -> None:
        self._write(_frame(WSMsgType.TEXT, text))

    def reveal(self, text: bytes, elapsed_ms: int) -> None:
        self._zero_at = now_ms() - elapsed_ms
        self.send(text)

    def close(self, text: bytes) -> None:
        self._write(_frame(WSMsgType.TEXT, text) + _CLOSE)
        self._closing = True

    async def serve(self, room: Inlet | None) -> None:
        """Carry messages until the page closes its end, or falls silent."""
        line = room.join(self) if room else 0
        self._beat()
        try:
            async for kind, data, _ in self._ws:
                if self._closing or not room:
                    continue
                now = self._heard_at = now_ms()
                if kind is WSMsgType.TEXT or kind is WSMsgType.BINARY:
                    room.receive(line, data, None if self._zero_at is None else now - self._zero_at)
                elif kind is WSMsgType.PING:
                    self._write(_frame(WSMsgType.PONG, data))
                elif kind is WSMsgType.PONG and len(data) == _STAMP.size:
                    ping_ms = now - _STAMP.unpack(data)[0]
                    if 0 <= ping_ms <= self._settings.silence_s * 1000:
                        self._round_trip.add(ping_ms)
                        room.measure(line, self._round_trip.ms)
        finally:
            if self._timer:
                self._timer.cancel()
            if room:
                room.leave(line)
            self._write(_CLOSE)
            self._transport.close()  # Before aiohttp adds a second close frame, which browsers report.

    def _beat(self) -> None:
        """A ping for the server's sake, and a beat for the page's, since a page cannot see pings."""
        now = now_ms()
        if now - self._heard_at > self._settings.silence_s * 1000:
            self._transport.abort()
            return
        self._write(_frame(WSMsgType.PING, _STAMP.pack(now)) + _BEAT)
        self._timer = asyncio.get_running_loop().call_later(self._settings.beat_s, self._beat)

    def _write(self, frames: bytes) -> None:
        if not self._closing and not self._transport.is_closing():
            self._transport.write(frames)


@routes.get("/r/{code}/ws")
async def room_socket(request: web.Request) -> web.WebSocketResponse:
    ws = web.WebSocketResponse(autoping=False, autoclose=False, compress=False, max_msg_size=MAX_FRAME_BYTES)
    await ws.prepare(request)
    room = await _find_room(request)
    if request.transport:
        socket = Socket(ws, request.transport, request.app[SETTINGS])
        if isinstance(room, str):
            socket.close(encode(Bye(room)))
        await socket.serve(None if isinstance(room, str) else room)
    return ws


async def _find_room(request: web.Request) -> Inlet | ByeReason:
    code = read_code(request.match_info["code"])
    try:
        return (await request.app[ROOMS].open(code) if code else None) or "no_room"
    except (StorageError, LeaseLost):
        return "busy"
    except UnreadableRoom as error:
        log.error("Room %s cannot be opened: %s", code, error)
        return "no_room"
