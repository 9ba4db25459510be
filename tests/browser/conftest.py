import pytest

from harness.browser.backstage import PATIENT_PACE
from harness.browser.chromium import Devices, chromium
from harness.serving import serving


@pytest.fixture(scope="module")
def browser():
    """One for each module, so that Playwright has let go of the event loop before any asyncio test runs."""
    with chromium() as browser:
        yield browser


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path, pace=PATIENT_PACE) as server:
        yield server


@pytest.fixture
def devices(browser, request):
    if "server" in request.fixturenames:
        request.getfixturevalue("server")  # Started first, so that it stops after the pages have closed.
    with Devices(browser) as devices:
        yield devices
