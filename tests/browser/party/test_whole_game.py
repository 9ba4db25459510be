import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from harness.browser.backstage import in_room, stack_deck, start_game
from harness.browser.chromium import LAPTOP
from tornaloco.rules.cards.moves import Move


@pytest.mark.lively
def test_a_phone_and_a_laptop_finish_a_spicy_game_with_a_bot(server, ana, bo):
    assert ana.page.evaluate("isSecureContext") is False
    bo.page.emulate_media(reduced_motion="reduce")  # One page shows all the animations.
    ana.add_bots("gentle")
    ana.page.get_by_role("radio", name="Spicy").check()
    deck = ["2 1^ 3 4", ("skull^ 1", "sombrero"), ("pedro:green", "hand"), ("chili 2^ 3", "reverse"), "4^"]
    start_game(server, ana, *deck)

    def race(turner, winner, keys=False):
        turner.turn()
        winner.wait_for("race")
        kinds = {move.kind for move in winner.way()}
        winner.solve(keys=keys)
        winner.slap()
        winner.sees("You win the card!")
        return kinds

    assert race(ana, ana) == {"place"}
    assert "tuck" in race(ana, ana)
    bo.shows(0, str(ana.layout()))
    assert bo.scores == [2, 0, 0]

    ana.turn()
    expect(bo.page.locator("[data-tornado='pedro:green']")).to_have_attribute("data-spice", "hand")
    ana.slap()
    bo.solve()
    bo.slap()
    ana.sees("That costs a card.")
    assert ana.scores == [1, 1, 0]

    race(bo, bo, keys=True)
    bo.turn()
    bo.solve(keys=True)
    bo.page.keyboard.press("Space")
    ana.sees("Victory for Bo!")
    assert ana.scores == [1, 3, 0]
    expect(ana.page.get_by_role("img", name="Bo has won 1 game")).to_be_visible()

    with ana.page.context.expect_page() as opened:
        ana.action("replay").click()
    expect(opened.value).to_have_url(
        ana.root + f"g/{in_room(server, ana.code, lambda state: state.match.replay)}"
    )

    ana.action("rematch").click()
    bo.wait_for("turning")
    assert (bo.scores, bo.layouts) == ([0, 0, 0], ["1 2 3 4"] * 3)


def test_the_hooks_hold_in_every_phase(server, ana, bo):
    bo.page.evaluate(
        """() => {
          window.seen = new Set();
          const all = (hook) => [...document.querySelectorAll(`[${hook}]`)];
          new MutationObserver(() => seen.add([
            document.body.dataset.phase,
            all("data-layout").map(row => `${row.querySelectorAll("[data-face]").length}` +
              `${"score" in row.dataset ? "" : " no score"}${"mine" in row.dataset ? " mine" : ""}`),
            all("data-tornado").map(card => card.dataset.tornado),
          ].join("|"))).observe(document.body, {subtree: true, childList: true, attributes: true});
        }"""
    )
    start_game(server, ana, "1 2 3 4")
    ana.turn()
    bo.wait_for("race")
    bo.slap()
    ana.slap()
    bo.wait_for("over")
    assert set(bo.page.evaluate("[...seen]")) - {"lobby||"} == {
        "turning|4,4 mine|",
        "countdown|4,4 mine|",
        "race|4,4 mine|1 2 3 4",
        "result|4,4 mine|1 2 3 4",
        "over|4,4 mine|",
    }


def test_the_result_shows_the_hands_the_sequence_and_the_mistake(server, ana, bo):
    start_game(server, ana, "4 3 2 1", "1")
    ana.turn()
    bo.wait_for("race")
    bo.page.locator("[data-tornado]").click()
    expect(ana.page.locator(".landed > span")).to_have_count(1)
    ana.solve()
    ana.slap()
    expect(bo.page.get_by_role("img", name="The right sequence: 4, 3, 2, and 1.")).to_be_visible()
    assert "timed" not in bo.page.locator(".board").inner_text()
    bo.action("details").click()
    hands = bo.page.locator(".hands li")
    expect(hands).to_have_count(2)
    slaps = in_room(server, ana.code, lambda state: state.match.game.rounds[0].slaps)
    expect(hands).to_contain_text(["Bo", "Ana"])
    for hand, slap in zip(hands.all(), slaps, strict=True):
        assert abs(float(hand.locator(".hand-time").inner_text().split()[0]) * 1000 - slap.ms) <= 5.001
    expect(hands.first).to_contain_text("Started from the outside, not the centre.")
    bo.sees("Each hand is timed from the moment the card shows")


@pytest.mark.either_host
def test_a_game_can_be_played_by_keyboard_and_by_ear(devices, server):
    ana = devices.open(server, "", LAPTOP)
    keyboard, spoken = ana.page.keyboard, ana.page.locator("[data-spoken]")

    def tab_to(action):
        control = ana.action(action)
        expect(control).to_be_enabled()
        for _ in range(40):
            keyboard.press("Tab")
            if control.evaluate("control => control === document.activeElement"):
                return keyboard.press("Enter")
        raise AssertionError(f"Tab never reaches {action}")

    tab_to("create")
    tab_to("add-bot")
    tab_to("ate-spicy")
    ana.page.get_by_role("radio", name="Spicy").press("Space")
    tab_to("start")
    expect(spoken).to_contain_text("Your turn to turn the card!")
    stack_deck(server, ana.code, ("chicken^ 2 3 4", "reverse"), "1")
    keyboard.press("Space")
    expect(spoken).to_contain_text(re.compile("Reverse.*chicken.*Your row: 1; 2; 3; 4"))
    ana.solve(keys=True)
    keyboard.press("Space")
    expect(spoken).to_contain_text(re.compile("You win the card!.*The right sequence: 4, 3, 2, and chicken"))


@pytest.mark.either_host
def test_under_the_hand_early_moves_wait_their_turn(server, ana, idle_bot):
    ana.page.get_by_role("radio", name="Spicy").check()
    start_game(server, ana, ("chicken^ cactus skull 4", "hand"), "1")
    ana.turn()
    ana.page.evaluate(
        """() => ["KeyQ", "KeyW", "KeyE", "Space"].forEach((code) =>
          document.body.dispatchEvent(new KeyboardEvent("keydown", {code, bubbles: true})))"""
    )
    ana.sees("You win the card!")
    played = in_room(server, ana.code, lambda state: state.match.game.rounds[0])
    times = [each.ms for each in (*played.moves, *played.slaps)]
    assert len(times) == 4
    assert all(later - earlier >= 300 for earlier, later in pairwise(times))


def test_nobody_moves_a_card_between_rounds(server, ana, bo):
    start_game(server, ana, "1 2 3 4", "1")
    ana.press(*ana.path_for(Move("flip", 1)))
    ana.release()
    ana.turn()
    ana.move(Move("flip", 2))
    bo.shows(0, "1 cactus 3 4")


@pytest.mark.either_host
def test_a_finger_that_just_misses_a_tucked_card_slaps_nothing(server, ana, idle_bot):
    start_game(server, ana, "1 3 4", "1")
    ana.turn()
    ana.move(Move("tuck", 2, 1))
    tucked_x = ana.path_for(Move("flip", 2))[0][0]
    near_miss = (tucked_x, ana.action("slap").bounding_box()["y"] + 8)
    assert ana.page.evaluate("at => !!document.elementFromPoint(...at).closest('.pad')", near_miss)
    ana.press(near_miss)
    ana.release()
    ana.move(Move("flip", 2))
    ana.slap()
    ana.sees("You win the card!")
