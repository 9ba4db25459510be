"""One page's WebSocket. Round trips and spans are measured here, as near to the wire as can be."""

import asyncio
import struct
from collections.abc import Callable

from tornaloco.protocol.notices import Beat, Bye, ByeReason, Refused
from tornaloco.rooms.connections.timing import RECENT_PINGS, RoundTrip
from tornaloco.server import metrics
from tornaloco.server.config import Config
from tornaloco.server.sockets.frames import (
    BINARY,
    CLOSE,
    PING,
    PONG,
    TEXT,
    BadFrame,
    FrameReader,
    FrameTooBig,
    frame,
)
from tornaloco.service.alarms import Alarms, now_ms
from tornaloco.service.connection import RoomHandle
from tornaloco.service.runner import encode

BURST_S = 2
"""The message rate is counted over this long, so a page can resend its inputs all at once."""
MAX_UNSENT_BYTES = 256 * 1024
BUSY_BEATS = 3
"""While messages flow both ways, both ends know that the line lives: only one beat in this many is sent."""
GOODBYE_MS = 1000
"""The least that a page is given to read a bye and close its end."""

_STAMP = struct.Struct("d")
_BEAT = frame(TEXT, encode(Beat()))
_CLOSE = frame(CLOSE, struct.pack("!H", 1000))


class WebConnection(asyncio.Protocol):
    """It is called straight from the event loop: waking a task for each message costs more than the move."""

    def __init__(
        self,
        transport: asyncio.Transport,
        config: Config,
        alarms: Alarms,
        on_lost: Callable[["WebConnection"], None],
    ) -> None:
        self._transport = transport
        self._config = config
        self._alarms = alarms
        self._on_lost = on_lost
        self._reader = FrameReader()
        self._room: RoomHandle | None = None
        self._line = 0
        self._round_trip = RoundTrip()
        self._heard_at = self._pinged_at = self._burst_at = now_ms()
        self._frames_left = config.limits.message_rate * BURST_S
        self._pings = self._beats_skipped = 0
        self._sent = False
        self._zero_at: float | None = None
        self._closed_at: float | None = None
        transport.set_protocol(self)
        transport.set_write_buffer_limits(MAX_UNSENT_BYTES)
        self._ping(self._heard_at)
        self._await_beat(self._heard_at)

    def enter(self, room: RoomHandle) -> None:
        self._room, self._line = room, room.join(self)

    def send(self, text: bytes) -> None:
        self._sent = True
        self._write(frame(TEXT, text))

    def reveal(self, text: bytes, elapsed_ms: int) -> None:
        self._zero_at = now_ms() - elapsed_ms
        self.send(text)

    def close(self, text: bytes) -> None:
        """The line stays up until the page answers, because a reset could overtake the last message."""
        self._write(frame(TEXT, text) + _CLOSE)
        self._closed_at = self._closed_at or now_ms()

    def show_out(self, reason: ByeReason) -> None:
        if not self._closed_at:
            metrics.BYES.labels(reason).inc()
            self.close(encode(Bye(reason)))

    def abort(self) -> None:
        self._transport.abort()

    def data_received(self, data: bytes) -> None:
        now = self._heard_at = now_ms()
        try:
            for kind, payload in self._reader.read(data):
                self._frames_left -= 1
                if self._frames_left < 0 and not self._begin_burst(now):
                    self.show_out("flooding")
                    self._stop_reading()
                    return
                if kind == CLOSE:
                    self._write(_CLOSE)
                    self._transport.close()
                    return
                if self._closed_at or not self._room:
                    continue
                if kind in (TEXT, BINARY):
                    span_ms = None if self._zero_at is None else now - self._zero_at
                    self._room.receive(self._line, payload, span_ms)
                elif kind == PONG and len(payload) == _STAMP.size:
                    self._measure(self._room, now - _STAMP.unpack(payload)[0])
                elif kind == PING:
                    self._write(frame(PONG, payload))
        except FrameTooBig:
            self.show_out("too_big")
            self._stop_reading()
        except BadFrame as error:
            metrics.REFUSALS.labels("malformed").inc()
            self.close(encode(Refused(None, "malformed", str(error))))
            self._stop_reading()

    def pause_writing(self) -> None:
        """Too much is unsent. A page that still lives reconnects, and catches up from one fresh view."""
        metrics.DROPS.labels("not_reading").inc()
        self.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._closed_at = now_ms()
        self._on_lost(self)
        room, self._room = self._room, None
        if room:
            room.leave(self._line)

    def _begin_burst(self, now: float) -> bool:
        if now - self._burst_at < BURST_S * 1000:
            return False
        self._burst_at, self._frames_left = now, self._config.limits.message_rate * BURST_S - 1
        return True

    def _measure(self, room: RoomHandle, ping_ms: float) -> None:
        if 0 <= ping_ms <= self._config.silence_s * 1000:
            self._round_trip.add(ping_ms)
            room.measure(self._line, self._round_trip.ms)

    def _beat(self, _due_at: float) -> None:
        """A ping for the server's sake, and a beat for the page's, since a page cannot see pings."""
        now = now_ms()
        if self._closed_at and now - self._closed_at > GOODBYE_MS:
            self.abort()
        # Silence counts only after a ping: otherwise it was the server that stalled.
        elif self._pinged_at > self._heard_at and now - self._heard_at > self._config.silence_s * 1000:
            metrics.DROPS.labels("silent").inc()
            self.abort()
        else:
            if self._may_skip_beat(now):
                self._beats_skipped += 1
            else:
                self._ping(now, _BEAT)
            self._await_beat(now)

    def _may_skip_beat(self, now: float) -> bool:
        busy = self._sent and now - self._heard_at < self._config.beat_s * 1000
        return busy and self._pings >= RECENT_PINGS and self._beats_skipped < BUSY_BEATS - 1

    def _ping(self, now: float, and_then: bytes = b"") -> None:
        self._pinged_at, self._pings, self._beats_skipped = now, self._pings + 1, 0
        self._write(frame(PING, _STAMP.pack(now)) + and_then)

    def _await_beat(self, now: float) -> None:
        self._sent = False
        # On the rooms' own beat, for which a busy server wakes anyway.
        next_at, step_ms = now + self._config.beat_s * 1000, self._config.pace.batch_ms
        self._alarms.set(max(round(next_at / step_ms), now // step_ms + 1) * step_ms, self._beat)

    def _write(self, frames: bytes) -> None:
        if not self._closed_at and not self._transport.is_closing():
            self._transport.write(frames)

    def _stop_reading(self) -> None:
        if not self._transport.is_closing():
            self._transport.pause_reading()
