"""Who is let into a room."""

from math import inf
from random import Random

from tornaloco.protocol.inputs import Hello
from tornaloco.protocol.reasons import ByeReason
from tornaloco.rooms.base.agenda import Agenda
from tornaloco.rooms.base.effects import Outbox
from tornaloco.rooms.connections.devices import Device, Devices
from tornaloco.rooms.connections.presence import Presence

MAX_UNSEATED = 150
"""Spectators, and everyone who is still typing a name."""
KNOCK_MS = 8000
"""A page that is kept waiting tries again sooner than this."""
EXPECTED_MS = 60_000


class TurnedAway(Exception):
    def __init__(self, reason: ByeReason) -> None:
        super().__init__(reason)
        self.reason: ByeReason = reason


class Door:
    """A locked room cannot tell the host's TV from a stranger's, so a table screen knocks."""

    __slots__ = ("_agenda", "_devices", "_expected_until", "_knock_until", "_outbox", "_presence", "_rng")

    def __init__(
        self, devices: Devices, presence: Presence, agenda: Agenda, outbox: Outbox, rng: Random
    ) -> None:
        self._devices = devices
        self._presence = presence
        self._agenda = agenda
        self._outbox = outbox
        self._rng = rng
        self._knock_until = self._expected_until = -inf

    @property
    def knocking(self) -> bool:
        return self._agenda.now < self._knock_until

    def expect_a_table(self) -> None:
        self._knock_until, self._expected_until = -inf, self._agenda.now + EXPECTED_MS

    def admit(self, hello: Hello, seated: set[int], closed: ByeReason | None) -> tuple[Device, str]:
        """The device that said hello, and its token. `seated` are the devices that have a seat kept.

        `closed` is what a stranger is told, if the room is.
        """
        devices, token = self._devices, hello.token or ""
        device = devices.holder_of(token)
        if device and device.removed:
            devices.forget(device.id)
            raise TurnedAway("removed")
        if device is None and closed:
            self._unlock_for(hello, closed)
        unseated = self._presence.devices - seated
        expected = {*seated, *unseated, devices.owner}
        if (device is None or device.id not in expected) and len(unseated) >= MAX_UNSEATED:
            raise TurnedAway("crowded")
        if device is None:
            device, token = self._enrol(seated)
            if hello.table:
                self._expected_until = -inf
        device.greet(hello)
        return device, token

    def issue(self, token: str, device: int | None, table: bool, seated: set[int]) -> Device:
        """Expect this device, or else a new one, with the token that has this fingerprint."""
        return self._devices.rekey(device or self._enrol(seated)[0].id, token, table)

    def _enrol(self, seated: set[int]) -> tuple[Device, str]:
        devices = self._devices
        expected = {*seated, *self._presence.devices, devices.owner}
        for departed in sorted(devices.by_id.keys() - expected)[:-MAX_UNSEATED]:
            devices.forget(departed)
        return devices.enrol(self._rng)

    def _unlock_for(self, hello: Hello, closed: ByeReason) -> None:
        if not hello.table:
            raise TurnedAway(closed)
        if self._agenda.now < self._expected_until:
            return
        was_knocking, self._knock_until = self.knocking, self._agenda.now + KNOCK_MS
        if not was_knocking:
            self._listen()
            self._outbox.show()
        raise TurnedAway("knocking")

    def _listen(self) -> None:
        if self.knocking:
            self._agenda.at(self._knock_until, self._listen, lasting=True)
        else:
            self._outbox.show()
