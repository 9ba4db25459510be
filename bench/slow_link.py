"""A proxy on loopback that behaves like a slow, uneven network."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle
from random import Random
from typing import Self

from tornaloco.service.alarms import now_ms

JITTER_SHARE = 0.2
"""Each one-way delay is half the round trip, give or take this share."""
QUEUE_MS = 3
"""The mean of an exponential wait that comes on top."""
STALL_CHANCE = 0.01
STALL_MS = 200
"""A stall holds up everything behind it too, as in TCP."""


def _payloads(chunk: bytes) -> Iterator[bytes]:
    """The short WebSocket frames in what a page sent, unmasked."""
    while len(chunk) >= 6 and chunk[0] & 0x80 and (size := chunk[1] & 0x7F) < 126:
        yield bytes(byte ^ mask for byte, mask in zip(chunk[6 : 6 + size], cycle(chunk[2:6])))
        chunk = chunk[6 + size :]


class SlowLink:
    """`async with SlowLink(...) as link`, then connect to `link.url`."""

    def __init__(self, port: int, round_trip_ms: float, rng: Random) -> None:
        self.slap_arrived_ms = 0.0
        """When the last slap was handed to the server."""
        self._port = port
        self._round_trip_ms = round_trip_ms
        self._rng = rng

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()

    async def _connect(self, from_page: asyncio.StreamReader, to_page: asyncio.StreamWriter) -> None:
        with suppress(OSError, asyncio.CancelledError):
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(self._carry(from_page, to_server), self._carry(from_server, to_page))

    async def _carry(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        under_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()
        delivery = asyncio.create_task(self._deliver(under_way, sink))
        try:
            while chunk := await source.read(65536):
                under_way.put_nowait((now_ms() + self._delay_ms(), chunk))
        finally:
            delivery.cancel()
            sink.close()

    async def _deliver(
        self, under_way: asyncio.Queue[tuple[float, bytes]], sink: asyncio.StreamWriter
    ) -> None:
        while True:
            due_ms, chunk = await under_way.get()
            await asyncio.sleep((due_ms - now_ms()) / 1000)
            sink.write(chunk)
            masked = len(chunk) > 1 and chunk[1] & 0x80
            if masked and any(b'"slap"' in payload for payload in _payloads(chunk)):
                self.slap_arrived_ms = now_ms()

    def _delay_ms(self) -> float:
        rng = self._rng
        travel_ms = self._round_trip_ms / 2 * rng.uniform(1 - JITTER_SHARE, 1 + JITTER_SHARE)
        return travel_ms + rng.expovariate(1 / QUEUE_MS) + STALL_MS * (rng.random() < STALL_CHANCE)
