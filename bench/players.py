"""The Node processes in bench/peers/: the peers' servers, and the players that load any server."""

import asyncio
import json
import os
import shutil
import subprocess
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryFile

from harness.seen_moves import seen_share

PEERS = Path(__file__).parent / "peers"
ANSWER_S = 120


def install_peers() -> None:
    installed = PEERS / "node_modules" / ".package-lock.json"
    if installed.exists() and installed.stat().st_mtime >= (PEERS / "package-lock.json").stat().st_mtime:
        return
    npm = shutil.which("npm") or sys.exit("This benchmark needs Node 20 or later, with npm.")
    subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=PEERS, stdout=sys.stderr, check=True)


@asynccontextmanager
async def node_script(script: str, *arguments: object, ready: str) -> AsyncIterator[Process]:
    """Run it in production mode, and wait for its `ready` line. Its log is shown only after a failure."""
    with TemporaryFile("w+") as log:
        process = await asyncio.create_subprocess_exec(
            *("node", script, *map(str, arguments)),
            cwd=PEERS,
            env={**os.environ, "NODE_ENV": "production"},
            stdin=PIPE,
            stdout=PIPE,
            stderr=log,
        )
        try:
            while await _line(process) != ready:
                pass
            yield process
        except Exception:
            log.seek(0)
            print(log.read()[-2000:], file=sys.stderr)
            raise
        finally:
            if process.returncode is None:
                process.kill()
            await process.wait()


class Players:
    def __init__(self, process: Process) -> None:
        assert process.stdin
        self.pid = process.pid
        self._process, self._orders = process, process.stdin

    async def lap(self) -> dict[str, float]:
        """The `moves` that arrived since the last lap, and their `p50_ms` and `p99_ms`."""
        self._orders.write(b"\n")
        return dict(json.loads(await _line(self._process)))

    async def finish(self) -> float:
        """Stop, and return the share of all moves that reached the other seats. Less than all is an error."""
        self._orders.close()
        return seen_share(**json.loads(await _line(self._process)))


@asynccontextmanager
async def players_at(folder: str, url: str, seats: int, *flags: str) -> AsyncIterator[Players]:
    async with node_script("players.js", folder, url, seats, *flags, ready="playing") as process:
        yield Players(process)


async def _line(process: Process) -> str:
    assert process.stdout
    line = await asyncio.wait_for(process.stdout.readline(), ANSWER_S)
    if not line:
        raise RuntimeError("a Node process ended early")
    return line.decode().strip()
