"""What a server counts, for Prometheus. No label ever holds a room's code, a name or an address.

This module is the service's `Metrics`.
"""

from typing import get_args

from prometheus_client import Counter, Gauge, Histogram

from tornaloco.protocol.reasons import ByeReason, RefusalReason, RequestReason

_BUCKETS_S = (0.001, 0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5)

RELEASE = Gauge("tornaloco_release_info", "The release that this server runs", ["release"])
ROOMS = Gauge("tornaloco_rooms", "Rooms in memory")
ROOMS_IN_PLAY = Gauge("tornaloco_rooms_in_play", "Rooms with a game under way")
ROOMS_UNSTORED = Gauge("tornaloco_rooms_waiting_for_storage", "Rooms that cannot be stored just now")
SOCKETS = Gauge("tornaloco_sockets", "Open sockets")
LOOP_LAG = Histogram("tornaloco_loop_lag_seconds", "How late the event loop ran a timer", buckets=_BUCKETS_S)
SAVES = Histogram("tornaloco_save_seconds", "How long storing a room took", buckets=_BUCKETS_S)
GAMES = Counter("tornaloco_games_total", "Games finished and stored")
SLAPS = Counter("tornaloco_slaps_total", "Slaps by people")
CLAMPED_SLAPS = Counter("tornaloco_clamped_slaps_total", "Slaps not judged at the time that the page gave")
ROOM_FAULTS = Counter("tornaloco_room_faults_total", "Errors that sent a room back to its stored state")
REFUSALS = Counter("tornaloco_refusals_total", "Inputs and requests refused", ["reason"])
BYES = Counter("tornaloco_byes_total", "Sockets closed with a reason", ["reason"])
DROPS = Counter("tornaloco_drops_total", "Sockets dropped without a bye", ["reason"])

# A series that starts at zero shows its first event as a rise.
for _reason in get_args(ByeReason):
    BYES.labels(_reason)
for _reason in ("silent", "not_reading", "no_hello"):
    DROPS.labels(_reason)


def count_slap(clamped: bool) -> None:
    SLAPS.inc()
    CLAMPED_SLAPS.inc(clamped)


def count_save(took_s: float, games: int) -> None:
    SAVES.observe(took_s)
    GAMES.inc(games)


def count_refusal(reason: RefusalReason | RequestReason) -> None:
    REFUSALS.labels(reason).inc()


def count_bye(reason: ByeReason) -> None:
    BYES.labels(reason).inc()


def count_missing_hello() -> None:
    DROPS.labels("no_hello").inc()


def count_room_fault() -> None:
    ROOM_FAULTS.inc()
