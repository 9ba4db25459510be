"""A server's clock that a test can freeze without waiting."""

from tornaloco.rooms.connections.timing import FREEZE_MS
from tornaloco.service.clock import Clock, system_ms


class FreezableClock(Clock):
    """Only the test freezes it. If a busy machine stops the server for seconds, that voids no round."""

    def __init__(self) -> None:
        self._skipped_ms = self._counted_ms = 0.0
        self._has_skipped = False
        super().__init__(self._read_with_skips)

    def stand_still(self, ms: float) -> None:
        """As under a laptop's lid: this much time passes, and the event loop's timers know nothing of it."""
        self._skipped_ms += ms

    def _read_with_skips(self) -> float:
        before, self._counted_ms = self._counted_ms, self._skipped_ms
        self._has_skipped = self._counted_ms > before
        return system_ms() + self._counted_ms

    def _lose(self, lost_ms: float) -> None:
        super()._lose(lost_ms if self._has_skipped else min(lost_ms, FREEZE_MS))
