"""The one thread that writes. All that queues up during a commit shares the next, and its flush to disk."""

import sqlite3
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple, TypeVar

from tornaloco.storage.errors import StorageError
from tornaloco.storage.sqlite.folder import LOCK_NAME, Damaged, explain
from tornaloco.storage.sqlite.tables import SqliteTables

T = TypeVar("T")


class Job(NamedTuple):
    work: Callable[[SqliteTables], Any]
    done: Future[Any]


class Writer:
    def __init__(self, db: sqlite3.Connection, path: Path) -> None:
        self.refusal: StorageError | None = None
        """Once set, nothing more is written."""
        self._db, self._path = db, path
        self._inodes = {file: file.stat().st_ino for file in (path, path.with_name(LOCK_NAME))}
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="sqlite-writer", daemon=True)
        self._thread.start()

    def submit(self, work: Callable[[SqliteTables], T]) -> Future[T]:
        job = Job(work, Future())
        self._jobs.put(job)
        return job.done

    def finish(self) -> None:
        """Wait for all that was submitted."""
        self._jobs.put(None)
        self._thread.join()

    def _run(self) -> None:
        while True:
            waiting = [self._jobs.get()]
            waiting += [self._jobs.get() for _ in range(self._jobs.qsize())]
            if jobs := [job for job in waiting if job and job.done.set_running_or_notify_cancel()]:
                self._settle(jobs)
            if None in waiting:
                return

    def _settle(self, jobs: list[Job]) -> None:
        try:
            results = self._commit(jobs)
        except Exception as error:
            if len(jobs) == 1:
                jobs[0].done.set_exception(error)
            else:  # One room's bad write must not fail the others.
                for job in jobs:
                    self._settle([job])
        else:
            for job, result in zip(jobs, results, strict=True):
                job.done.set_result(result)

    def _commit(self, jobs: list[Job]) -> list[Any]:
        if self.refusal:
            raise StorageError(str(self.refusal))
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                results = [job.work(SqliteTables(self._db)) for job in jobs]
                self._check_the_files()
        except (sqlite3.Error, OSError) as error:
            explained = explain(error, self._path)
            if isinstance(explained, Damaged):
                self.refusal = explained
            raise explained from error
        return results

    def _check_the_files(self) -> None:
        """Writing to a deleted database saves nothing, and a deleted lock lets a second server in."""
        for file, inode in self._inodes.items():
            if not file.exists() or file.stat().st_ino != inode:
                raise StorageError(f"{file} was moved or deleted while in use: restart the server")
