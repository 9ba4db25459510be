"""All that the service is given by whatever hosts it."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from random import Random
from secrets import SystemRandom
from typing import Protocol, TypeVar

from tornaloco.protocol.reasons import ByeReason, RefusalReason, RequestReason
from tornaloco.rooms.base.pace import Pace
from tornaloco.service.clock import Clock
from tornaloco.storage import Store

T = TypeVar("T")


@dataclass(frozen=True)
class ServiceConfig:
    """Its waits, and the clocks and dice that tests replace."""

    keep_games_days: float | None = None
    standalone: bool = False
    """The service is one device's own, with no server."""
    pace: Pace = field(default_factory=Pace)
    hello_s: float = 10
    """A connection that has not said hello by now is closed."""
    idle_room_s: float = 60
    """A room with no connections leaves memory after this long. It stays stored."""
    retry_s: float = 1
    """Between attempts to store a room."""
    rng: Random = field(default_factory=SystemRandom)
    clock: Clock = field(default_factory=Clock)
    wall_clock: Callable[[], float] = time.time


class Metrics(Protocol):
    def count_slap(self, clamped: bool) -> None: ...

    def count_save(self, took_s: float, games: int) -> None: ...

    def count_refusal(self, reason: RefusalReason | RequestReason) -> None: ...

    def count_bye(self, reason: ByeReason) -> None: ...

    def count_missing_hello(self) -> None: ...

    def count_room_fault(self) -> None: ...


class RunSlow(Protocol):
    """For work that would hold up every room. A host with threads gives it one; another just calls it."""

    def __call__(self, work: Callable[[], T], /) -> Awaitable[T]: ...


@dataclass(frozen=True)
class Environment:
    store: Store
    config: ServiceConfig
    metrics: Metrics
    run_slow: RunSlow
    release: str
    """A page of another release reloads when it hears this one."""
    max_rooms: int
    """In memory."""
    draws_names: bool = False
    """Ranked runs go by drawn names, as on a public server."""
