"""How a server is set up: an operator's flags, and the clocks and dice that tests replace."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from secrets import SystemRandom

from tornaloco.rooms.base.pace import Pace
from tornaloco.server.limits import Limits
from tornaloco.server.visitors import Network


@dataclass(frozen=True)
class Config:
    data: Path
    host: str = "0.0.0.0"
    public_url: str | None = None
    store: str | None = None
    keep_games_days: float | None = None
    keep_awake: bool = False
    trusted_proxies: tuple[Network, ...] = ()
    limits: Limits = field(default_factory=Limits)

    pace: Pace = field(default_factory=Pace)
    beat_s: float = 2
    """Between pings."""
    silence_s: float = 5
    """A socket that has said nothing for this long, not even a pong, is dead."""
    hello_s: float = 10
    """A socket that has not said hello by now is closed."""
    idle_http_s: float = 60
    """The longest wait for a request on an open connection, and then for its body."""
    idle_room_s: float = 60
    """A room with no sockets leaves memory after this long. It stays stored."""
    retry_s: float = 1
    """Between attempts to store a room."""
    rng: Random = field(default_factory=SystemRandom)
    wall_clock: Callable[[], float] = time.time
