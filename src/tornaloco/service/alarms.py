"""The clock that rooms run on, and alarms on it."""

import asyncio
from collections.abc import Callable
from time import perf_counter


def now_ms() -> float:
    """Not the event loop's time, which on uvloop and on Windows moves in coarse steps."""
    return perf_counter() * 1000


class Alarms:
    """All those for one moment share one timer of the event loop, which costs far more than they do."""

    def __init__(self) -> None:
        self._due: dict[float, list[Callable[[float], None]]] = {}

    def set(self, at_ms: float, ring: Callable[[float], None]) -> None:
        """Call `ring(at_ms)` then, give or take a millisecond. It cannot be cancelled, and must not raise."""
        if at_ms in self._due:
            self._due[at_ms].append(ring)
        else:
            self._due[at_ms] = [ring]
            asyncio.get_running_loop().call_later(max(at_ms - now_ms(), 0) / 1000, self._ring, at_ms)

    def _ring(self, at_ms: float) -> None:
        for ring in self._due.pop(at_ms):
            ring(at_ms)
