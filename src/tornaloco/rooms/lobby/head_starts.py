"""Head starts: a side that wins too easily sees the card later."""

MAX_DELAY_MS = 15_000

_STEP_SHARE = 0.15
"""Of the winning time, so that Auto finds a gap of seconds within a game yet nudges fast players gently.

That time includes the winner's delay. Without it, a slow winner's steps would outweigh a fast one's.
"""
_GRAIN_MS = 100
_MAX_STEP_MS = 1500


def delay_in_force(delay_ms: int, limit_ms: int) -> int:
    """Every side gets at least half of the round."""
    return min(delay_ms, limit_ms // 2)


def adapt(delays_ms: list[int], winner: int, slap_ms: int) -> list[int]:
    """Auto: hold the winner back a little more. Delays drift until every side wins as often as the others."""
    step_ms = min(max(slap_ms * _STEP_SHARE, _GRAIN_MS), _MAX_STEP_MS)
    raised = list(delays_ms)
    raised[winner] += round(step_ms / _GRAIN_MS) * _GRAIN_MS
    return [min(delay - min(raised), MAX_DELAY_MS) for delay in raised]
