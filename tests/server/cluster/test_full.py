from contextlib import closing

import pytest

from tests.pasts import store_game
from tests.serving import serving
from tests.wire import Wire, ask
from tornaloco.server.keys import STORE
from tornaloco.server.limits import Limits
from tornaloco.storage import StorageError


def test_retention_lets_a_node_start_on_a_full_valkey(valkey, tmp_path):
    with serving(tmp_path, store=valkey.url) as node:
        node.call(lambda app: app[STORE].create_room("PAST", b"", 0))  # Only a lease's holder may store.
        game, _ = store_game(node, [["Ana"], ["Bo"]], days_ago=40)
    valkey.client.append(f"tornaloco:game:{game}", bytes(8 * 2**20))  # It stands for thousands of games.
    valkey.client.config_set("maxmemory", 6 * 2**20)
    with pytest.raises(StorageError, match="full"), serving(tmp_path, store=valkey.url):
        pass
    with serving(tmp_path, store=valkey.url, keep_games_days=7) as node:
        assert ask(node, "GET", f"/api/games/{game}").refusal == (404, "no_game")


def test_a_node_full_of_rooms_still_relays_to_another(valkey, tmp_path):
    with (
        serving(tmp_path, seed=1, store=valkey.url) as home,
        serving(tmp_path, seed=2, store=valkey.url, limits=Limits(rooms=1)) as full,
    ):
        assert [ask(full, "POST", "/api/rooms").status for _ in range(2)] == [201, 503]
        code = ask(home, "POST", "/api/rooms").json["code"]
        with closing(Wire(full, code)) as bo:
            assert bo.hello().room["code"] == code
