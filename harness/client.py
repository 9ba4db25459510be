"""A scripted page on a real socket. Like the page, it resends its inputs, confirms a close and reconnects."""

import asyncio
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import cycle
from typing import Self

import aiohttp
import msgspec

from harness.page_clock import Json, PageClock
from harness.page_source import page_constant
from tornaloco import Layout, Tornado, solve
from tornaloco.protocol.reasons import PASSING_BYES
from tornaloco.rules.cards.rapido import CARD_OF

__all__ = ["Client", "Json", "create_room"]

RETRY_S = 0.2
SILENCE_S = page_constant("SILENCE_MS") / 1000


async def create_room(
    session: aiohttp.ClientSession, url: str, key: str | None = None, /, **wish: object
) -> tuple[str, str]:
    """The room's code and its host's token. The daily deck needs a player's history `key`."""
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    async with session.post(
        f"{url}/api/rooms", json=msgspec.to_builtins(wish), headers=headers, raise_for_status=True
    ) as response:
        made = await response.json()
    return made["code"], made["token"]


class Client:
    """`async with Client(...) as client` connects it. With several URLs, each attempt takes the next."""

    def __init__(
        self,
        session: aiohttp.ClientSession,
        urls: str | Sequence[str],
        code: str,
        token: str | None = None,
        on_message: Callable[["Client", Json], None] | None = None,
        table: bool = False,
    ) -> None:
        self.code = code
        self.token = token
        self.device = 0
        self.room: Json = {}
        self.reveal: Json = {}
        self.clock = PageClock(self._signal)
        self.refusals: list[Json] = []
        self.bye: str | None = None
        self.connected = False
        self.traffic = 0
        """Bytes of text, both ways."""
        self._session = session
        self._urls = cycle([urls] if isinstance(urls, str) else urls)
        self._on_message = on_message
        self._table = table
        self._pending: dict[int, Json] = {}
        self._last_n = 0
        self._outgoing: asyncio.Queue[Json] = asyncio.Queue()
        self._heard = asyncio.Event()

    async def __aenter__(self) -> Self:
        self._task = asyncio.create_task(self._stay_connected())
        try:
            await self.until(lambda: self.room or self._task.done())
        except BaseException:
            self._task.cancel()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        self._task.cancel()
        self.connected = False
        with suppress(asyncio.CancelledError):
            await self._task

    @property
    def seat(self) -> int | None:
        return next((seat["id"] for seat in self.room["seats"] if seat["device"] == self.device), None)

    @property
    def side(self) -> Json:
        return next(side for side in self.room["game"]["sides"] if self.seat in side["seats"])

    def send(self, kind: str, **fields: object) -> None:
        self._last_n += 1
        message = self._pending[self._last_n] = {"type": kind, "n": self._last_n, **fields}
        self._outgoing.put_nowait(message)

    def race(self, kind: str, **fields: object) -> None:
        """Send a move or a slap, timed now unless `ms` says otherwise."""
        timed = {"ms": self.clock.read_ms(), **fields}
        self.send(kind, seat=self.seat, round=self.reveal["round"], **timed)

    def lay(self, wrongly: bool = False) -> None:
        """Send the moves that solve the revealed card, from the row as the last `room` had it."""
        card, layout = Tornado.parse(self.reveal["card"]), Layout.parse(self.side["layout"])
        for move in solve(layout, card, self.reveal["spice"]):
            layout = layout.apply(move)
            self.race("move", move=move)
        if wrongly:
            self.race("move", move=["flip", CARD_OF[layout.tops[0]], 0])

    async def sit(self, name: str, **fields: object) -> None:
        self.send("sit", name=name, **fields)
        await self.until(lambda: self.seat)

    async def until(self, condition: Callable[[], object], timeout_s: float = 60) -> None:
        """Wait for a message after which the condition holds."""
        async with asyncio.timeout(timeout_s):
            while not condition():
                self._heard.clear()
                await self._heard.wait()

    def _signal(self, message: Json) -> None:
        if self.connected:
            self._outgoing.put_nowait(message)

    async def _stay_connected(self) -> None:
        try:
            while self.bye is None or self.bye in PASSING_BYES:
                with suppress(aiohttp.ClientError, OSError, TimeoutError):
                    await self._talk(f"{next(self._urls)}/r/{self.code}/ws")
                self.connected = False
                await asyncio.sleep(RETRY_S)
        finally:
            self._heard.set()

    async def _talk(self, url: str) -> None:
        timeout = aiohttp.ClientWSTimeout(ws_receive=SILENCE_S, ws_close=RETRY_S)
        async with await asyncio.wait_for(self._session.ws_connect(url, timeout=timeout), SILENCE_S) as ws:
            oldest = min(self._pending, default=self._last_n + 1) if self.device else 0
            await ws.send_json({"type": "hello", "token": self.token, "table": self._table, "next": oldest})
            writer = asyncio.create_task(self._write(ws))
            try:
                async for frame in ws:
                    if frame.type is aiohttp.WSMsgType.TEXT:
                        self.traffic += len(frame.data.encode())
                        self._hear(json.loads(frame.data))
            finally:
                writer.cancel()

    async def _write(self, ws: aiohttp.ClientWebSocketResponse) -> None:
        with suppress(aiohttp.ClientError, OSError):
            while message := await self._outgoing.get():
                if self.connected:
                    self.traffic += len(text := json.dumps(message, separators=(",", ":")))
                    await ws.send_str(text)

    def _hear(self, message: Json) -> None:
        match message["type"]:
            case "welcome":
                self.device, self.token, self.bye, self.connected = (
                    message["device"],
                    message["token"],
                    None,
                    True,
                )
                self._last_n = max(self._last_n, message["ack"])
                self._acknowledge(message["ack"])
                self._resend()
            case "room":
                self.room = message
            case "reveal":
                self.reveal = message
            case "refused":
                self.refusals.append(message)
            case "bye":
                self.bye = message["reason"]
        self.clock.hear(message)
        self._acknowledge(message.get("acks", {}).get(str(self.device), 0))
        if self._on_message:
            self._on_message(self, message)
        self._heard.set()

    def _acknowledge(self, ack: int) -> None:
        for n in [n for n in self._pending if n <= ack]:
            del self._pending[n]

    def _resend(self) -> None:
        while not self._outgoing.empty():
            self._outgoing.get_nowait()
        for message in self._pending.values():
            self._outgoing.put_nowait(message)
