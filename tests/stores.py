"""Fixtures that run a test on each kind of store."""

import pytest

from harness.valkey_server import ValkeyServer
from tornaloco.storage import open_store
from tornaloco.storage.sqlite.store import SqliteStore

INLINE = object()
"""In place of a URL: SQLite with no threads."""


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
        stores.append(SqliteStore(data) if url is INLINE else open_store(data, url))
        return stores[-1]

    yield open_one
    for store in stores:
        await store.close()


@pytest.fixture(params=["sqlite", "inline", "valkey"])
def url(request):
    if request.param == "valkey":
        return request.getfixturevalue("valkey").url
    return INLINE if request.param == "inline" else None


@pytest.fixture
def store(opened, url):
    return opened(url)
