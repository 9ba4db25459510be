"""Several players round one device."""

import pytest
from playwright.sync_api import expect

from harness.browser.backstage import start_game
from harness.browser.chromium import TABLET
from harness.tours.party import seat_at_one_device
from tornaloco.rules.cards.moves import Move

pytestmark = pytest.mark.either_host


def test_four_players_touch_one_tablet_at_once(devices, server):
    tablet = seat_at_one_device(devices.open(server, "", TABLET), 4)
    start_game(server, tablet, "chicken 2 3 4", "1")
    tablet.turn()
    moves = [Move("flip", 1), Move("tuck", 1, 3), Move("tuck", 4, 2), Move("tuck", 2, 4)]
    paths = [tablet.path_for(move, seat) for seat, move in enumerate(moves)]
    tablet.press(*(path[0] for path in paths))
    tablet.slide(*(path[-1] for path in paths))
    tablet.release()
    for side, layout in enumerate(["chicken 2 3 4", "2 3/1 4", "1 2/4 3", "1 3 4/2"]):
        tablet.shows(side, layout)

    pads = [pad.bounding_box() for pad in tablet.action("slap").all()]
    tablet.press(*((pad["x"] + pad["width"] / 2, pad["y"] + pad["height"] / 2) for pad in pads))
    tablet.release()
    expect(tablet.page.locator(".side .verdict-mark")).to_have_count(4)
    assert tablet.scores == [1, 0, 0, 0]


def test_each_row_on_a_tablet_faces_its_own_edge(devices, server):
    tablet = seat_at_one_device(devices.open(server, "", TABLET), 4)
    start_game(server, tablet, "1")

    def way_of_reading(seat):
        ((x1, y1),), ((x4, y4),) = (tablet.path_for(Move("flip", card), seat) for card in (1, 4))
        return round((x4 - x1) / 300), round((y4 - y1) / 300)

    assert [way_of_reading(seat) for seat in range(4)] == [(1, 0), (-1, 0), (0, 1), (0, -1)]
