"""The data folder: its lock, its versions, and what happens when the disk or the file is at fault."""

import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, contextmanager

import pytest

from tests.storage.evenings import NOON, daily, keep, party, progress, storing
from tornaloco.players.erasing import erase_some
from tornaloco.storage import StorageError
from tornaloco.storage.sqlite import folder, schema

PAGE_BYTES = 8192
OPEN_AND_WAIT = """
import asyncio, pathlib, sys, tornaloco.storage
store = tornaloco.storage.open_store(pathlib.Path(sys.argv[1]), None)
print(asyncio.run(store.create_room("KT7MP2", b"saved", 0)), flush=True)
input()
"""


@pytest.fixture
async def database(opened):
    store = opened()
    await keep(store, *(party(f"g{seed}", "ana", "bo", seed=seed) for seed in range(12)))
    await store.close()
    return store.path


@contextmanager
def other_server(data):
    """It ends by `kill -9`, and so leaves its write-ahead log behind."""
    command = [sys.executable, "-c", OPEN_AND_WAIT, str(data)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline() == "True\n"
            yield
        finally:
            process.kill()


def execute(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def overwrite(path, offset, content):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(content)


def contents(data):
    return {path.name: path.read_bytes() for path in data.iterdir() if not path.name.endswith("-shm")}


def assert_refused_untouched(opened, database, message):
    before = contents(database.parent)
    for _ in range(2):  # The second time shows that the refusal let go of the lock.
        with pytest.raises(StorageError, match=message) as refusal:
            opened()
    assert str(database) in str(refusal.value)
    assert "\n" not in str(refusal.value)
    assert contents(database.parent) == before


async def test_a_second_server_is_refused_until_the_first_is_killed(opened, tmp_path):
    with other_server(tmp_path / "data"), pytest.raises(StorageError, match="Another Tornaloco server"):
        opened()
    assert await opened().load_room("KT7MP2") == b"saved"


async def test_any_folder_name_will_do(opened, tmp_path):
    data = tmp_path / "Señor 100% #1 & co" / "data"
    store = opened(data=data)
    await store.create_room("KT7MP2", b"", NOON)
    await store.close()
    assert await opened(data=data).has_room("KT7MP2")


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda path: path.write_bytes(b"not a database. " * 512), "is damaged"),
        (lambda path: path.write_bytes(b"x"), "is damaged"),
        (lambda path: os.truncate(path, path.stat().st_size // 2), "is damaged"),
        (lambda path: overwrite(path, 100, b"\xff" * 400), "is damaged"),
        (lambda path: overwrite(path, path.stat().st_size - PAGE_BYTES, bytes(PAGE_BYTES)), "is damaged"),
        (lambda path: execute(path, "DROP TABLE plays"), "no table plays"),
        (lambda path: execute(path, "PRAGMA user_version = 99"), "newer release"),
        (lambda path: execute(path, "PRAGMA application_id = 0"), "not a Tornaloco database"),
    ],
    ids=["text", "one byte", "truncated", "schema", "last page", "table", "newer", "foreign"],
)
async def test_a_database_that_cannot_be_used_is_named_and_left_untouched(opened, database, harm, message):
    harm(database)
    assert_refused_untouched(opened, database, message)


async def test_so_is_the_log_of_a_newer_release_that_crashed(opened, database, monkeypatch):
    with other_server(database.parent):
        pass
    assert contents(database.parent)["tornaloco.db-wal"]
    monkeypatch.setattr(schema, "STEPS", [])
    assert_refused_untouched(opened, database, "newer release")


async def test_so_is_a_log_without_its_database(opened, database):
    with other_server(database.parent):
        pass
    database.unlink()
    assert_refused_untouched(opened, database, "is damaged")


async def test_damage_found_later_in_a_large_database_stops_all_writing(opened, database, monkeypatch):
    monkeypatch.setattr(folder, "FULLY_CHECKED_BYTES", 0)
    overwrite(database, database.stat().st_size - PAGE_BYTES, bytes(PAGE_BYTES))
    before, store = database.read_bytes(), opened()
    with pytest.raises(StorageError, match="is damaged"):
        await store.game("g11")
    with pytest.raises(StorageError, match="is damaged"):
        await store.create_room("KT7MP2", b"", NOON)
    await store.close()
    assert database.read_bytes() == before


async def test_a_full_disk_is_never_a_false_save_and_saving_resumes(opened):
    resource = pytest.importorskip("resource", reason="Windows cannot limit the size of files")
    store, limits = opened(), resource.getrlimit(resource.RLIMIT_FSIZE)
    await store.create_room("KT7MP2", b"before", NOON)
    large = os.urandom(4 * 2**20)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2 * 2**20, limits[1]))
    try:
        with pytest.raises(StorageError, match="disk is full") as refusal:
            await store.save_room("KT7MP2", large, storing(party("g", "ana")), NOON)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert refusal.value.trouble == "full"
    assert (await store.load_room("KT7MP2"), await store.game("g")) == (b"before", None)

    await store.save_room("KT7MP2", large, storing(party("g", "ana")), NOON)
    assert (await progress(store, "ana")).games == 1


async def test_a_folder_that_cannot_be_made_is_named(opened, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match=r"Cannot write in .*file.data .*--data"):
        opened(data=tmp_path / "file" / "data")


async def test_a_database_that_opens_read_only_is_refused_at_the_start(opened, database):
    overwrite(database, 18, b"\x03")  # The header's write version: it binds even root, as no file mode does.
    with pytest.raises(StorageError, match="Cannot write in"):
        opened()


@pytest.mark.posix  # Windows deletes no open file.
async def test_a_database_deleted_while_in_use_is_no_false_save(opened):
    store = opened()
    shutil.rmtree(store.path.parent)
    with pytest.raises(StorageError, match="moved or deleted"):
        await store.create_room("KT7MP2", b"", NOON)


@pytest.mark.posix
async def test_a_server_whose_lock_is_deleted_leaves_the_writing_to_the_next(opened):
    first = opened()
    first.path.with_name(folder.LOCK_NAME).unlink()
    second = opened()
    with pytest.raises(StorageError, match=r"server\.lock was moved or deleted"):
        await first.create_room("KT7MP2", b"first", NOON)
    assert await second.create_room("KT7MP2", b"second", NOON)


async def test_a_lock_that_opens_read_only_is_refused(opened, tmp_path):
    lock = tmp_path / "data" / folder.LOCK_NAME
    lock.parent.mkdir()
    with closing(sqlite3.connect(lock)) as db:
        db.execute("PRAGMA user_version = 1")
    overwrite(lock, 18, b"\x03")
    with pytest.raises(StorageError, match="Cannot write in"):
        opened()


async def test_writes_that_wait_for_the_disk_share_a_commit_and_hold_up_no_read(opened):
    store, statements, busy, disk = opened(), [], threading.Event(), threading.Event()

    def stall(tables):
        tables._db.set_trace_callback(statements.append)
        busy.set()
        disk.wait(60)

    stalled = asyncio.create_task(store.write(stall))
    await asyncio.to_thread(busy.wait, 60)
    saves = [asyncio.create_task(store.create_room(f"ROOM{n}", b"", NOON)) for n in range(500)]
    assert not await store.has_room("ROOM0")
    assert not any(save.done() for save in saves)
    disk.set()
    await asyncio.gather(stalled, *saves)
    assert statements.count("COMMIT") == 2


async def test_an_erased_name_is_gone_from_the_file(opened):
    store = opened()
    await keep(store, daily("g", "wilhelmina", 2000))
    await store.close()
    assert b"Wilhelmina" in store.path.read_bytes()
    store = opened()
    await store.write_in_steps(erase_some, "wilhelmina")
    await store.close()
    assert b"Wilhelmina" not in b"".join(contents(store.path.parent).values())


async def test_a_backup_of_a_running_server_opens(opened, tmp_path):
    store, backup = opened(), tmp_path / "restored" / folder.DATABASE_NAME
    await keep(store, party("g", "ana"))
    backup.parent.mkdir()
    with closing(sqlite3.connect(store.path)) as db:
        db.execute("VACUUM INTO ?", [str(backup)])
    assert await opened(data=backup.parent).game("g") == await store.game("g") is not None


async def test_an_upgrade_is_all_or_nothing(opened, database, monkeypatch):
    first_steps, step = schema.STEPS, "ALTER TABLE notes ADD COLUMN colour TEXT; CREATE TABLE hats (size);"
    monkeypatch.setattr(schema, "STEPS", [*first_steps, f"{step} INSERT INTO nowhere VALUES (1)"])
    with pytest.raises(StorageError, match="nowhere"):
        opened()

    monkeypatch.setattr(schema, "STEPS", [*first_steps, step])
    store = opened()
    assert (await progress(store, "ana")).games == 12
    with closing(sqlite3.connect(database)) as db:
        assert (schema.version_of(db), "hats" in schema.tables_in(db)) == (len(first_steps) + 1, True)
