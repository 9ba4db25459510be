"""A killed server loses nothing even if it never flushes, so only these tests stand for a power cut."""

import re
import subprocess
import sys

import pytest

from harness.programs import find_program

SAVES = 3
SAVE_AND_SAY_SO = f"""
import asyncio, os, pathlib, sys
from tornaloco.storage import open_store

async def main():
    store = open_store(pathlib.Path(sys.argv[1]), None)
    os.write(1, b"ACKNOWLEDGED")
    await store.create_room("KT7MP2", b"new", 0)
    os.write(1, b"ACKNOWLEDGED")
    for number in range({SAVES}):
        await store.save_room("KT7MP2", bytes([number]), [], number)
        os.write(1, b"ACKNOWLEDGED")
    await store.close()

asyncio.run(main())
"""


async def test_the_connection_that_writes_flushes_every_commit_through_the_drives_cache(opened):
    def pragmas(tables):
        return [tables._db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")]

    full, on = 2, 1
    assert await opened().write(pragmas) == [full, on]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has strace")
def test_a_write_is_acknowledged_only_after_the_system_has_flushed_it(tmp_path):
    trace = tmp_path / "trace"
    # With --successful-only, a call is logged when it returns.
    flags = ["--follow-forks", "--decode-fds", "--successful-only", "--trace=write,pwrite64,fsync,fdatasync"]
    saving = [sys.executable, "-c", SAVE_AND_SAY_SO, tmp_path / "data"]
    subprocess.run([find_program("strace"), *flags, "--output", trace, *saving], check=True)

    _opening, *writes, _closing = trace.read_text().split("ACKNOWLEDGED")
    assert len(writes) == 1 + SAVES
    for calls in writes:
        on_the_log = re.findall(r"(\w+)\(\d+<[^>]*-wal>", calls)
        assert re.fullmatch(r".*write.* f(data)?sync", " ".join(on_the_log))
