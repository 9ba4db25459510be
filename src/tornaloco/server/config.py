"""How a server is set up: an operator's flags, and the waits that tests shorten."""

from dataclasses import dataclass, field
from pathlib import Path

from tornaloco.server.limits import Limits
from tornaloco.server.tunnel.tunnel import Tunnel
from tornaloco.server.visitors import Network
from tornaloco.service.environment import ServiceConfig


@dataclass(frozen=True)
class Config:
    data: Path
    host: str = ""
    """Empty for every address, in IPv4 and IPv6."""
    public_url: str | None = None
    store: str | None = None
    keep_awake: bool = False
    trusted_proxies: tuple[Network, ...] = ()
    limits: Limits = field(default_factory=Limits)
    service: ServiceConfig = field(default_factory=ServiceConfig)
    tunnel: Tunnel | None = None
    typed_names: bool = False
    """On the leaderboard, though the server is public."""

    beat_s: float = 2
    """Between pings."""
    silence_s: float = 5
    """A connection that has said nothing for this long, not even a pong, is dead."""
    idle_http_s: float = 60
    """The longest wait for a request on an open HTTP connection, and then for its body."""
    unread_http_s: float = 20
    """The longest wait for a client to read a long answer. The page itself gives up sooner."""
    forgotten_s: float = 3600
    """A room in which nobody has done anything for this long no longer keeps the computer awake."""
