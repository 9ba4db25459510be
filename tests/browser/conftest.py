import pytest

from harness.browser.backstage import PATIENT_PACE
from harness.browser.chromium import Devices, chromium
from harness.serving import serving


@pytest.fixture(scope="package")
def browser():
    """It closes on the way out of this folder, so that Playwright lets go of the loop for asyncio tests."""
    with chromium(bare=True) as browser:
        yield browser


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path, pace=PATIENT_PACE) as server:
        yield server


@pytest.fixture
def devices(browser, request):
    if "server" in request.fixturenames:
        request.getfixturevalue("server")  # Started first, so that it stops after the pages have closed.
    with Devices(browser, calm=not request.node.get_closest_marker("lively")) as devices:
        yield devices
