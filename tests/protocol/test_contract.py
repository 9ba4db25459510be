from typing import get_args

import pytest
from msgspec import Struct, inspect

from scripts.contract import written
from scripts.typescript import Declarations
from tornaloco.protocol.inputs import Readable
from tornaloco.protocol.notices import Notice
from tornaloco.protocol.routes import ROUTES
from tornaloco.rooms.state.room_state import RoomState
from tornaloco.rules.ruleset import Ruleset
from tornaloco.storage.base.packing import StoredGame
from tornaloco.storage.base.tally import Tally


@pytest.mark.parametrize(("path", "text"), written().items(), ids=["types", "constants"])
def test_the_pages_side_is_not_stale(path, text):
    assert path.read_text(encoding="utf-8") == text, "run `make contract`"


def structs_in(*python_types):
    found, infos = set(), list(inspect.multi_type_info(python_types))
    for info in infos:
        if hasattr(info, "fields"):
            found.add(info.cls)
            infos += [field.type for field in info.fields]
        infos += [*getattr(info, "types", ()), *getattr(info, "item_types", ())]
        infos += [getattr(info, part) for part in ("item_type", "value_type") if hasattr(info, part)]
    return found


def test_nothing_but_the_ruleset_is_both_sent_and_stored():
    """Its names are a game file's, so they can change in neither place."""
    sent = structs_in(Notice, *get_args(Readable), *(part for route in ROUTES.values() for part in route[:2]))
    assert sent & structs_in(RoomState, StoredGame, Tally) == {Ruleset}


class Asked(Struct, tag="asked"):
    seats: list[int | None]
    team: int = 0


@pytest.mark.parametrize(("sent_by_page", "team"), [([], "team"), ([__name__], "team?")])
def test_only_the_page_may_leave_a_default_out(sent_by_page, team):
    types = Declarations({}, sent_by_page)
    assert types.name_of(Asked) == "Asked"
    fields = ['type: "asked";', "seats: (number | null)[];", f"{team}: number;"]
    assert [line.strip() for line in str(types).strip().splitlines()[1:-1]] == fields


def test_a_type_that_the_page_could_not_check_is_refused():
    with pytest.raises(TypeError, match="cannot hold"):
        Declarations({}, []).name_of(dict)
