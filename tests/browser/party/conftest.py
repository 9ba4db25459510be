import pytest

from harness.browser.chromium import LAPTOP
from tests.browser.party.wifi import wifi_to


@pytest.fixture
def ana(devices, server):
    """The host, on a phone, in her lobby."""
    return devices.open(server).create("Ana")


@pytest.fixture
def bo(devices, server, ana):
    """Her guest, on a laptop."""
    return devices.open(server, ana.room, LAPTOP).join("Bo")


@pytest.fixture
def wifi(server, devices):
    devices.allow("WebSocket", "net::ERR_")  # The browser logs each connection that fails.
    with wifi_to(server) as wifi:
        yield wifi
