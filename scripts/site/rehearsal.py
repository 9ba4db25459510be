"""Runs inside Pyodide. It does all that makes Python import a module late, as no others are shipped."""

import ast
import asyncio
import codecs
import logging
import sys
import warnings
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from tornaloco.pocket.host import open_host
from tornaloco.rooms.simulation import simulate
from tornaloco.rules.ruleset import SPICY
from tornaloco.storage.game_files.reading import ENCODINGS
from tornaloco.storage.game_files.writing import write_game

KEY = "the key of a rehearsal"
_NEVER_IN_A_BROWSER = (
    "tornaloco.storage.valkey",
    "tornaloco.storage.sqlite.threaded",
    "tornaloco.players.clubs.ratings",
)


class _Shelf:
    async def put(self, _pages: object) -> str:
        return "kept"


async def rehearse() -> None:
    host = await open_host(_Shelf(), memoryview(b""), "")

    async def ask(method: str, path: str, body: bytes = b"") -> str:
        status, answer = await host.answer(method, path, memoryview(body), KEY)
        if status >= 400:
            raise RuntimeError(f"{method} {path} was refused in the rehearsal: {answer}")
        return answer

    await ask("POST", "api/rooms", b'{"mode": "daily"}')
    await ask("POST", "api/rooms", b'{"mode": "daily"}')
    await ask("GET", "api/daily")
    backup = await ask("POST", "api/backup", b'{"keys": ["%s"]}' % KEY.encode())
    await ask("POST", "api/backup/open", backup.encode())
    await ask("DELETE", "api/history")
    await ask("GET", "api/progress")
    game = write_game(simulate(1, [1, 1], SPICY)).decode().replace('"players":["', '"players":["é')
    for encoding in ENCODINGS:
        await ask("POST", "api/replays", game.encode(encoding))
    await host.service.prune()
    codecs.lookup("cp437")  # The names in a zip, such as the worker unpacks.
    await _go_wrong()
    _import_what_our_functions_do()


async def _go_wrong() -> None:
    """A fault must reach the console, and not fail again on the way."""
    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.Event().wait(), 0)
    warnings.warn("a rehearsal", stacklevel=1)
    try:
        "é".misspelt()
    except AttributeError:
        logging.exception("A rehearsal")


def _import_what_our_functions_do() -> None:
    modules = [module for name, module in sys.modules.items() if name.startswith("tornaloco.")]
    for module in modules:
        for node in ast.walk(ast.parse(Path(module.__file__).read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                name = node.module if isinstance(node, ast.ImportFrom) else node.names[0].name
                if name not in sys.modules and not name.startswith(_NEVER_IN_A_BROWSER):
                    modules.append(import_module(name))
