"""WebSocket frames (RFC 6455), as a server with no extensions reads and writes them."""

import struct
from collections.abc import Iterator

MORE, TEXT, BINARY, CLOSE, PING, PONG = 0x0, 0x1, 0x2, 0x8, 0x9, 0xA

MAX_FRAME_BYTES = 64 * 1024
"""A longer message is not even read. A shorter one may still be too big for a room, which then says so."""

_LAST = _MASKED = 0x80
_MAX_SHORT_BYTES = 125
_LONG_SIZE_BYTES = {126: 2, 127: 8}
_FIRST_BYTES = {MORE, TEXT, BINARY} | {_LAST | kind for kind in (MORE, TEXT, BINARY, CLOSE, PING, PONG)}


class BadFrame(ValueError):
    pass


class FrameTooBig(BadFrame):
    pass


def frame(kind: int, payload: bytes) -> bytes:
    size = len(payload)
    if size <= _MAX_SHORT_BYTES:
        return bytes((_LAST | kind, size)) + payload
    if size < 2**16:
        return struct.pack("!BBH", _LAST | kind, 126, size) + payload
    return struct.pack("!BBQ", _LAST | kind, 127, size) + payload


class FrameReader:
    __slots__ = ("_begun", "_unread")

    def __init__(self) -> None:
        self._unread = b""
        self._begun: bytes | None = None
        """A message whose last frame is still to come."""

    def read(self, data: bytes) -> Iterator[tuple[int, bytes]]:
        """Each frame's kind and payload. A message in pieces gives an empty MORE for each but the last."""
        data, at = self._unread + data, 0
        while at + 2 <= len(data):
            first, size, start = data[at], data[at + 1] - _MASKED, at + 6
            if first not in _FIRST_BYTES or size < 0:
                raise BadFrame("a frame is unmasked, or of no known kind")
            if size > _MAX_SHORT_BYTES:
                start += _LONG_SIZE_BYTES[size]
                size = int.from_bytes(data[at + 2 : start - 4])
                if first >= _LAST | CLOSE:
                    raise BadFrame("a control frame is too long")
                if size > MAX_FRAME_BYTES:
                    raise FrameTooBig
            if start + size > len(data):
                break
            at = start + size
            mask = (data[start - 4 : start] * (size // 4 + 1))[:size]
            payload = (int.from_bytes(data[start:at]) ^ int.from_bytes(mask)).to_bytes(size)
            if first >= _LAST | CLOSE or (first > _LAST and self._begun is None):
                yield first - _LAST, payload
            else:
                yield self._piece_together(first, payload)
        self._unread = data[at:]

    def _piece_together(self, first: int, piece: bytes) -> tuple[int, bytes]:
        if (first & ~_LAST == MORE) == (self._begun is None):
            raise BadFrame("the pieces of a message are out of order")
        message = (self._begun or b"") + piece
        if len(message) > MAX_FRAME_BYTES:
            raise FrameTooBig
        self._begun = None if first & _LAST else message
        return (TEXT, message) if first & _LAST else (MORE, b"")
