import pytest

from harness.browser.chromium import LAPTOP
from tests.browser.party.wifi import wifi_to
from tests.wire import Wire


@pytest.fixture
def ana(devices, server):
    """The host, on a phone, in her lobby."""
    return devices.open(server).create("Ana")


@pytest.fixture
def bo(devices, server, ana):
    """Her guest, on a laptop."""
    return devices.open(server, ana.room, LAPTOP).join("Bo")


@pytest.fixture
def absent_bo(server, ana):
    """A guest who took a seat and lost his connection. He costs no browser."""
    Wire(server, ana.code).hello().sit("Bo").close()
    ana.sees("2 players")


@pytest.fixture
def idle_bot(ana):
    """A rival who never moves, and so keeps a round open."""
    ana.add_bots("gentle")


@pytest.fixture
def wifi(server, devices):
    devices.allow("WebSocket", "net::ERR_")  # The browser logs each connection that fails.
    with wifi_to(server) as wifi:
        yield wifi
