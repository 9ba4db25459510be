"""Rooms of scripted players who play rematch after rematch, whatever happens to the server."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from itertools import cycle
from random import Random
from time import monotonic

import aiohttp

from harness.client import Client, Json, create_room
from harness.group_ledgers import ClubLedger, CrowdLedger
from harness.ledger import Audit, Ledger
from tornaloco.rules.ruleset import PRINTED, SPICY, Ruleset
from tornaloco.storage import Store

SEATS = 3
WRONG_SLAP_SHARE = 0.15
FINISH_S = 90
ASK_S = 3
RETRY_S = 0.1

Ask = Callable[[str, str, str, Json | None], Awaitable[Json]]
"""Takes a history key, a method, a path and a body."""


class Table:
    seats, mode, rules, ledger_kind = SEATS, "party", (SPICY, PRINTED), Ledger

    def __init__(self, code: str, rng: Random, think_s: tuple[float, float], ask: Ask) -> None:
        self.code = code
        self.clients: list[Client] = []
        self.ledger = self.ledger_kind([rng.randbytes(16).hex() for _ in range(self.seats)])
        self.wants_rematch = True
        self.started = 0
        self.welcomed_at: list[float] = []
        self.told_to_wait: set[int] = set()
        """The devices that have had the message that storage is away."""
        self.done = asyncio.Event()
        self._rng = rng
        self._ask = ask
        self._think_s = think_s
        self._raced: dict[int, int] = {}

    def start(self) -> None:
        self.started += 1
        self.clients[0].send("start")

    def hear(self, client: Client, message: Json) -> None:
        match message["type"]:
            case "welcome":
                self.welcomed_at.append(monotonic())
            case "storage" if message["trouble"]:
                self.told_to_wait.add(client.device)
            case "reveal" if self._raced.get(client.device) != message["round"]:
                self._raced[client.device] = message["round"]
                asyncio.get_running_loop().call_later(self._rng.uniform(*self._think_s), self._race, client)
            case "room":
                self.ledger.hear(message)
                if message["phase"] == "over" and len(self.ledger.replays) >= self.started:
                    self._go_on(client)

    def _go_on(self, client: Client) -> None:
        if not self.wants_rematch:
            self.done.set()
        elif client is self.clients[0]:
            self.start()

    def _race(self, client: Client) -> None:
        if self._rng.random() > WRONG_SLAP_SHARE:
            client.lay()
        client.race("slap")


class CrowdTable(Table):
    seats, mode, rules, ledger_kind = 12, "crowd", (Ruleset(cards=5),), CrowdLedger


class ClubTable(Table):
    """Its first podium founds the club. Games are short, or the faults would spoil them all."""

    rules, ledger_kind = (Ruleset(cards=3),), ClubLedger
    _reading: asyncio.Task[None] | None = None

    def _go_on(self, client: Client) -> None:
        if len(self.ledger.latest) == len(self.ledger.replays):
            super()._go_on(client)
        elif not self._reading or self._reading.done():
            self._reading = asyncio.create_task(self._read_the_ladder())

    async def _read_the_ladder(self) -> None:
        ledger, host = self.ledger, self.clients[0]
        if not ledger.club:
            wish = {"code": self.code, "token": host.token, "name": "Marathon"}
            ledger.club = (await self._ask(ledger.keys[0], "POST", "clubs", wish))["id"]
        ledger.latest.append(await self._ask(ledger.keys[0], "GET", f"clubs/{ledger.club}/latest", None))
        self._go_on(host)


async def _insist(
    session: aiohttp.ClientSession, urls: Sequence[str], key: str, method: str, path: str, body: Json | None
) -> Json:
    how = {"headers": {"Authorization": f"Bearer {key}"}, "json": body, "raise_for_status": True}
    in_turn = cycle(urls)
    while True:
        url = next(in_turn)
        with suppress(aiohttp.ClientError, OSError, TimeoutError):
            async with (
                asyncio.timeout(ASK_S),
                session.request(method, f"{url}/api/{path}", **how) as response,
            ):
                return await response.json()
        await asyncio.sleep(RETRY_S)


@asynccontextmanager
async def marathon(
    urls: Sequence[str], rooms: int, rng: Random, think_s: tuple[float, float]
) -> AsyncIterator[list[Table]]:
    """The first room is a crowd and the next a club, and so on in every ten.

    With several nodes, each room's players start on different ones, and move on when they reconnect.
    """
    async with AsyncExitStack() as on_exit:
        session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=2 * CrowdTable.seats * rooms))
        await on_exit.enter_async_context(session)
        tables = []
        for number in range(rooms):
            kind = {0: CrowdTable, 1: ClubTable}.get(number % 10, Table)
            rules = kind.rules[number % len(kind.rules)]
            code, token = await create_room(session, urls[number % len(urls)], mode=kind.mode, rules=rules)
            table = kind(code, rng, think_s, partial(_insist, session, urls))
            tables.append(table)
            for seat, key in enumerate(table.ledger.keys):
                first = urls[seat % len(urls)]
                its_urls = [first, *rng.sample([url for url in urls if url != first], len(urls) - 1)]
                client = Client(session, its_urls, code, None if seat else token, table.hear)
                table.clients.append(await on_exit.enter_async_context(client))
                await client.sit(f"Player {seat + 1}", player=key)
        for table in tables:
            table.start()
        yield tables


async def play_out(tables: Sequence[Table]) -> int:
    """Let the games in play end. Returns how many did not."""
    for table in tables:
        table.wants_rematch = False
    with suppress(TimeoutError):
        async with asyncio.timeout(FINISH_S):
            for table in tables:
                await table.done.wait()
    return sum(not table.done.is_set() for table in tables)


async def audit(tables: Sequence[Table], store: Store) -> Audit:
    """Closes the store."""
    try:
        return sum([await table.ledger.audit(store) for table in tables], Audit())
    finally:
        await store.close()
