import pytest

from harness.valkey_server import ValkeyServer


@pytest.fixture
def valkey(tmp_path):
    with ValkeyServer(tmp_path) as server:
        yield server
