"""A screen is fetched when it comes near, and may be late."""

from harness.browser.backstage import start_game


def test_a_game_stays_whole_on_screen_until_its_podium_has_come(server, ana, bo):
    held = []
    bo.page.route("**/podium.js", lambda route: held.append(route))
    start_game(server, ana, "1 2 3 4")
    ana.turn()
    ana.slap()
    ana.wait_for("over")
    bo.sees("Card for Ana!")
    assert (len(bo.layouts), bo.row().count()) == (2, 1)
    held.pop().continue_()
    bo.sees("Victory for Ana!")
