"""Letting devices in. A device is known by its secret token and by nothing else."""

from random import Random

from tornaloco.protocol.inputs import Hello
from tornaloco.protocol.notices import ByeReason
from tornaloco.rooms.base.finished import fingerprint
from tornaloco.rooms.connections.presence import Presence
from tornaloco.rooms.state import Device, RoomState

MAX_SPECTATORS = 50


class TurnedAway(Exception):
    def __init__(self, reason: ByeReason) -> None:
        super().__init__(reason)
        self.reason: ByeReason = reason


def new_secret(rng: Random) -> str:
    return rng.randbytes(16).hex()


def enrol(state: RoomState, rng: Random) -> tuple[Device, str]:
    """A new device, and its token."""
    token = new_secret(rng)
    state.last_device += 1
    device = state.devices[state.last_device] = Device(state.last_device, fingerprint(token))
    return device, token


def admit(state: RoomState, presence: Presence, hello: Hello, rng: Random) -> tuple[Device, str]:
    token = hello.token or ""
    shown = fingerprint(token)
    device = next((device for device in state.devices.values() if device.token == shown), None)
    if device is None and state.settings.locked:
        raise TurnedAway("locked")
    seated = presence.seated()
    spectators = presence.links.keys() - seated
    expected = device is not None and device.id in {*seated, *spectators, state.owner}
    if not expected and len(spectators) >= MAX_SPECTATORS:
        raise TurnedAway("room_full")
    if device is None:
        departed = sorted(state.devices.keys() - seated - spectators - {state.owner})
        for forgotten in departed[:-MAX_SPECTATORS]:
            del state.devices[forgotten]
        device, token = enrol(state, rng)
    device.table = hello.table
    # After a restart the page may be ahead: moves are acknowledged without being stored.
    device.ack = max(device.ack, hello.next - 1)
    return device, token
