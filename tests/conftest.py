import gc
import os
import signal

import pytest
from hypothesis import settings

from harness.browser.backstage import PATIENT_PACE
from harness.pocket import prelude_for
from scripts.site.build import build_site

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

LONGEST = ("test_takeover.py", "test_firefox.py", "test_screens.py")


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """The pocket edition, built."""
    folder = tmp_path_factory.mktemp("pocket") / "site"
    build_site(folder, prelude=prelude_for(PATIENT_PACE))
    return folder


@pytest.fixture
def no_collector():
    """Whatever is in a cycle stays in memory."""
    gc.disable()
    yield
    gc.enable()


def pytest_configure():
    """Under nohup, servers would inherit an ignored SIGHUP, which tests send. A handler is not inherited."""
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: None)


def pytest_xdist_auto_num_workers():
    """One more than the cores, to use the time that a test spends waiting for a server or a page."""
    return (os.cpu_count() or 1) + 1


def _needs_valkey(item):
    """Which Windows does not have."""
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    return (
        "valkey" in item.path.name
        or "shared_valkey" in item.fixturenames
        or parameters.get("url") == "valkey"
    )


def pytest_collection_modifyitems(items):
    """The longest go first, so that no worker starts one while the others are finishing."""
    for item in filter(_needs_valkey, items):
        item.add_marker("posix")
    items.sort(key=lambda item: item.path.name not in LONGEST)
