"""A player's pace: the one choice from which their time, their help and their head start follow."""

from typing import Literal

PlayerPace = Literal["little_kid", "kid", "grown_up"]

USUAL_MS: dict[PlayerPace, int] = {"little_kid": 22_000, "kid": 10_000, "grown_up": 4000}
"""For a card of the printed game. These are guesses, which Auto and the matched bot then correct."""
MAX_USUAL_MS = 45_000


def pace_for(usual_ms: float) -> PlayerPace:
    """The nearest, by ratio."""
    return min(USUAL_MS, key=lambda pace: max(USUAL_MS[pace] / usual_ms, usual_ms / USUAL_MS[pace]))
