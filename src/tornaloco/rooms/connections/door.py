"""Who is let into a room."""

from random import Random

from tornaloco.protocol.inputs import Hello
from tornaloco.protocol.reasons import ByeReason
from tornaloco.rooms.connections.devices import Device, Devices
from tornaloco.rooms.connections.presence import Presence

MAX_SPECTATORS = 50


class TurnedAway(Exception):
    def __init__(self, reason: ByeReason) -> None:
        super().__init__(reason)
        self.reason: ByeReason = reason


def admit(
    hello: Hello, devices: Devices, presence: Presence, seated: set[int], locked: bool, rng: Random
) -> tuple[Device, str]:
    """The device that said hello, and its token. `seated` are the devices that hold a seat."""
    token = hello.token or ""
    device = devices.holder_of(token)
    if device is None and locked:
        raise TurnedAway("locked")
    spectators = presence.devices - seated
    expected = {*seated, *spectators, devices.owner}
    if (device is None or device.id not in expected) and len(spectators) >= MAX_SPECTATORS:
        raise TurnedAway("room_full")
    if device is None:
        for departed in sorted(devices.by_id.keys() - expected)[:-MAX_SPECTATORS]:
            devices.forget(departed)
        device, token = devices.enrol(rng)
    device.greet(hello)
    return device, token
