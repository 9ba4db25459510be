"""The one thread that writes. All that queues up during a commit shares the next, and its flush to disk."""

from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple, TypeVar

from tornaloco.storage.sqlite.database import Database
from tornaloco.storage.sqlite.tables import SqliteTables

T = TypeVar("T")


class Job(NamedTuple):
    work: Callable[[SqliteTables], Any]
    done: Future[Any]


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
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
            results = self._database.commit([job.work for job in jobs])
        except Exception as error:
            if len(jobs) == 1:
                jobs[0].done.set_exception(error)
            else:  # One room's bad write must not fail the others.
                for job in jobs:
                    self._settle([job])
        else:
            for job, result in zip(jobs, results, strict=True):
                job.done.set_result(result)
