import time
from contextlib import closing

import pytest

from harness.pasts import store_game
from harness.serving import serving
from tests.wire import Wire, ask, eventually
from tornaloco.server.http.keys import SERVICE
from tornaloco.server.limits import Limits
from tornaloco.storage import StorageError


def test_a_full_valkey_is_named_and_retention_clears_it_once_it_has_some_room(valkey, tmp_path):
    with serving(tmp_path, store=valkey.url) as node:
        # Only a lease's holder may store. The room is new, or the clearing-up at start could take it.
        node.call(lambda app: app[SERVICE].environment.store.create_room("PAST", b"", time.time()))
        game, _ = store_game(node, [["Ana"], ["Bo"]], days_ago=40)
    assert valkey.client.exists(f"tornaloco:game:{game}")
    valkey.client.set("ballast", bytes(8 * 2**20))
    valkey.client.config_set("maxmemory", 6 * 2**20)
    with pytest.raises(StorageError, match="full"), serving(tmp_path, store=valkey.url):
        pass
    valkey.client.config_set("maxmemory", 64 * 2**20)
    with serving(tmp_path, store=valkey.url, keep_games_days=7):
        eventually(lambda: not valkey.client.exists(f"tornaloco:game:{game}"))


def test_a_node_full_of_rooms_still_relays_to_another(valkey, tmp_path):
    with (
        serving(tmp_path, seed=1, store=valkey.url) as home,
        serving(tmp_path, seed=2, store=valkey.url, limits=Limits(rooms=1)) as full,
    ):
        assert [ask(full, "POST", "/api/rooms").status for _ in range(2)] == [201, 503]
        code = ask(home, "POST", "/api/rooms").json["code"]
        with closing(Wire(full, code)) as bo:
            assert bo.hello().room["code"] == code
