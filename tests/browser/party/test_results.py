"""A round's result at a table, which needs no reading."""

import pytest
from playwright.sync_api import expect

from harness.browser.backstage import start_game
from harness.browser.chromium import TABLET
from harness.tours.party import seat_at_one_device
from tests.browser.checks import SIZES
from tests.wire import Wire
from tornaloco.rules.cards.moves import Move


def marks(player):
    return player.page.locator(".side .verdict-mark")


def wrong_faces(player, side):
    wrong = player.page.locator("[data-layout]").nth(side).locator("[data-wrong]")
    return wrong.evaluate_all("cards => cards.map(card => card.dataset.face)")


@pytest.mark.either_host
def test_every_right_row_is_ticked_and_a_wrong_one_has_its_wrong_card_marked(devices, server):
    tablet = seat_at_one_device(devices.open(server, "", TABLET), 4)
    tablet.page.locator("input[value=spicy]").check()
    start_game(server, tablet, ("4 3 2 1", "reverse"), "1")
    tablet.turn()
    expect(tablet.page.locator("[data-back=reverse]")).to_be_visible()
    tablet.move(Move("flip", 3), 2)
    tablet.move(Move("flip", 1), 3)
    for seat in (2, 3, 0, 1):
        tablet.slap(seat)
    expect(marks(tablet)).to_have_class([f"verdict-mark {it}" for it in ("right", "right", "wrong", "wrong")])
    assert [wrong_faces(tablet, side) for side in range(4)] == [[], [], ["skull"], ["chicken"]]
    expect(tablet.page.locator(".moment-answer")).to_have_count(4)
    expect(tablet.page.locator(".score").first).to_have_attribute("data-pile", "1")

    tablet.turn()
    expect(tablet.page.locator(".verdict-mark, [data-wrong], .rest-of-deck")).to_have_count(0)


def test_a_result_with_six_hands_scrolls_at_no_size(server, ana):
    ana.add_bots(*["quick"] * 5)
    start_game(server, ana, "2 1 3 4", "1")
    ana.turn()
    expect(ana.page.locator(".landed > span")).to_have_count(5)
    ana.solve()
    ana.slap()
    expect(ana.page.locator(".lifting > span")).to_have_count(6)
    for width, height in SIZES:
        ana.page.set_viewport_size({"width": width, "height": height})
        for part in (".moment-winner", ".moment .sequence", ".lifting"):
            expect(ana.page.locator(part)).to_be_in_viewport(ratio=0.99)
        overflows = ana.page.locator(".board *").evaluate_all(
            "all => all.map(it => getComputedStyle(it).overflowY)"
        )
        assert not {"auto", "scroll"} & set(overflows)


@pytest.mark.parametrize("overtakes", [False, True])
def test_fair_timing_is_explained_only_when_it_changes_who_seemed_first(server, ana, overtakes):
    bo = Wire(server, ana.code).hello().sit("Bo")
    start_game(server, ana, "1 2 3 4", "1")
    ana.turn()
    round_id = bo.expect("reveal")["round"]
    ana.slap()
    ana_ms = bo.expect("rows")["slaps"][0]
    bo.send("slap", seat=bo.seat, round=round_id, ms=ana_ms - 1 if overtakes else ana_ms + 1)
    ana.sees("Card for Bo!" if overtakes else "You win the card!")
    expect(ana.page.locator("[data-fairness]")).to_have_count(int(overtakes))
    bo.close()
