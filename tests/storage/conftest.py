import pytest

from harness.valkey_server import ValkeyServer
from tornaloco.storage import open_store


@pytest.fixture(scope="session")
def shared_valkey(tmp_path_factory):
    with ValkeyServer(tmp_path_factory.mktemp("valkey")) as server:
        yield server


@pytest.fixture
def valkey(shared_valkey):
    shared_valkey.client.flushall()
    return shared_valkey


@pytest.fixture
async def opened(tmp_path):
    """Opens stores, and closes them after the test."""
    stores = []

    def open_one(url=None, data=tmp_path / "data"):
        stores.append(open_store(data, url))
        return stores[-1]

    yield open_one
    for store in stores:
        await store.close()


@pytest.fixture(params=["sqlite", "valkey"])
def url(request):
    return request.getfixturevalue("valkey").url if request.param == "valkey" else None


@pytest.fixture
def store(opened, url):
    return opened(url)
