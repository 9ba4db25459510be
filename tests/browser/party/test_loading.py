"""Any download may be late or lost."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from harness.browser.backstage import start_game
from harness.browser.modules import run_with
from harness.browser.runs import shown
from tests.browser.checks import misfits, violations
from tests.browser.variations import first_then_exhaustive
from tornaloco.page.assets import assets, parts, release

DOWNLOADS = re.compile(r"/api/|/static/\w+/(?!art/|manifest)")
TRIES = 3
HELP_AFTER_MS = 10_000
ADVICE = "use the same Wi-Fi as the host"


@pytest.fixture(autouse=True)
def _downloads_may_fail(devices):
    devices.allow("net::ERR_", "502")


class Outage:
    """Every download of one device fails, whatever it is for."""

    def __init__(self, player):
        self._page = player.page
        self.failed = Counter()
        self._page.route(DOWNLOADS, self._fail)

    def _fail(self, route):
        self.failed[route.request.url] += 1
        route.abort()

    def outlast_the_first_tries(self):
        while max(self.failed.values(), default=0) <= TRIES:
            self._page.wait_for_event("requestfailed")

    def end(self):
        self._page.unroute(DOWNLOADS)


def blank_tab(devices, server, **options):
    """A device that has loaded nothing of ours."""
    return devices.open(server, "healthz", **options)


@pytest.mark.parametrize("how", first_then_exhaustive("cut short", "refused", "hanging"))
def test_an_evening_goes_on_though_each_download_is_lost_once(devices, server, wifi, ana, how):
    wifi.spoil_first_downloads(how)
    bo = devices.open(wifi)
    bo.page.locator("input[name=code]").fill(ana.code)
    bo.join("Bo")
    shown(bo, ".share-qr svg")
    bo.action("rules").click()
    shown(bo, "dialog.rules")
    bo.action("close").click()
    start_game(server, ana, "1 2 3 4")
    ana.turn()
    ana.slap()
    bo.sees("Victory for Ana!")
    bo.go("#/progress")
    shown(bo, ".solo-page .panel")
    assert wifi.spoiled > {"app/main.js", "lang/en.json", "api/qr", "features/game/podium.js", "api/progress"}


def test_every_part_runs_and_styles_the_page_though_its_first_download_is_cut_short(devices, server, wifi):
    ana = devices.open(wifi)
    ana.wait_for("home")
    wifi.spoil_first_downloads("cut short")
    every = (
        "({fetchPart}, names) => Promise.all(names.map(fetchPart)).then(() => Promise.all(names.map(load)))"
    )
    later = [name for name in parts() if name in assets()]
    run_with(ana.page, "browser/parts.js", f"async (...given) => void await ({every})(...given)", later)
    assert wifi.spoiled >= set(later) - {"app/main.js", "app/room.js", "app/game.js"}
    assert ana.page.evaluate("[...document.styleSheets[0].cssRules].some(it => /podium/.test(it.cssText))")


def test_a_download_that_hangs_half_way_is_given_up_and_tried_again(devices, server, wifi):
    wifi.spoil_first_downloads("hanging")
    ana = devices.open(wifi)
    ana.sees("Connecting…")
    ana.wait_for("home")
    assert wifi.spoiled >= {"app/main.js", "lang/en.json"}


def test_a_part_cut_short_by_something_that_calls_it_whole_is_fetched_again(devices, server):
    ana = blank_tab(devices, server)
    half = assets()["app/main.js"].body.rpartition(b"\n")[0]
    ana.page.route("**/app/main.js", lambda route: route.fulfill(body=half), times=1)
    ana.go("")
    ana.wait_for("home")


def test_a_first_visit_that_gets_only_the_document_says_so_offers_help_and_carries_on(devices, server, ana):
    bo = blank_tab(devices, server, locale="de-DE", clock=True)
    outage = Outage(bo)
    bo.go(ana.room)
    bo.sees("Verbinde …")
    outage.outlast_the_first_tries()
    bo.clock.fast_forward(HELP_AFTER_MS)
    bo.sees("dasselbe WLAN")
    assert misfits(bo.page) == []
    outage.end()
    bo.join("Bo")


def test_a_game_goes_on_with_no_downloads_and_its_screens_come_when_they_can(server, ana, bo):
    start_game(server, ana, "1 2 3 4")
    bo.wait_for("turning")
    outage = Outage(bo)
    ana.turn()
    ana.slap()
    ana.wait_for("over")
    outage.outlast_the_first_tries()
    bo.sees("Card for Ana!")
    bo.sees("Connecting…")
    assert (len(bo.layouts), bo.row().count()) == (2, 1)
    outage.end()
    bo.sees("Victory for Ana!")
    expect(bo.page.locator(".trouble")).to_be_empty()


def test_a_guest_who_sits_down_as_downloads_stop_enters_the_race_when_they_resume(devices, server, ana):
    bo = devices.open(server, ana.room)
    bo.wait_for("lobby")
    outage = Outage(bo)
    bo.join("Bo")
    start_game(server, ana, "1 2 3 4", "1")
    bo.sees("Connecting…")
    outage.end()
    bo.wait_for("turning")
    ana.turn()
    bo.wait_for("race")
    bo.slap()
    ana.sees("Card for Bo!")


def test_a_lost_panel_of_a_result_comes_when_it_can(server, ana, bo):
    start_game(server, ana, "1 2 3 4", "1")
    bo.wait_for("turning")
    outage = Outage(bo)
    ana.turn()
    ana.slap()
    bo.action("details").click()
    outage.outlast_the_first_tries()
    outage.end()
    shown(bo, ".coach")


def test_a_lost_dialog_says_why_and_opens_at_the_next_press(ana):
    outage = Outage(ana)
    ana.action("rules").click()
    ana.sees("The server can't be reached.")
    outage.end()
    ana.action("rules").click()
    shown(ana, "dialog.rules")


def test_a_page_that_will_not_come_can_be_left_and_comes_by_itself_later(devices, server):
    ana = devices.open(server)
    ana.wait_for("home")
    outage = Outage(ana)
    ana.page.get_by_role("link", name="progress").click()
    ana.sees("Connecting…")
    ana.page.go_back()
    expect(ana.action("solo")).to_be_visible()
    ana.page.go_forward()
    outage.outlast_the_first_tries()
    outage.end()
    shown(ana, ".solo-page .panel")


def test_a_part_of_another_release_is_not_run_and_the_page_reloads(devices, server):
    ana = devices.open(server)
    ana.wait_for("home")
    newer = assets()["app/pages.js"].body.replace(release().encode(), b"newer")
    ana.page.route("**/app/pages.js", lambda route: route.fulfill(body=newer), times=1)
    with ana.page.expect_event("load"):
        ana.page.get_by_role("link", name="progress").click()
    shown(ana, ".solo-page .panel")


def test_a_room_that_stays_out_of_reach_offers_help_and_a_way_home(devices, server, ana):
    bo = blank_tab(devices, server, clock=True)
    bo.page.route_web_socket("**/ws", lambda socket: socket.close())
    bo.go(ana.room)
    shown(bo, "h1:text('Connecting…')")
    expect(bo.page).to_have_title(re.compile(ana.code))
    assert bo.page.get_by_text(ADVICE).count() == 0
    bo.clock.fast_forward(HELP_AFTER_MS)
    bo.sees(ADVICE)
    assert misfits(bo.page) + violations(bo.page) == []
    bo.page.get_by_role("link", name="Home").click()
    bo.wait_for("home")


def test_a_long_reconnection_offers_help_which_goes_when_it_is_over(devices, server, wifi, ana):
    bo = devices.open(wifi, ana.room, clock=True)
    bo.join("Bo")
    wifi.stall()
    bo.page.evaluate("dispatchEvent(new Event('online'))")
    bo.sees("Reconnecting…")
    bo.clock.fast_forward(HELP_AFTER_MS)
    bo.action("connection-help").click()
    bo.sees(ADVICE)
    wifi.recover()
    expect(bo.page.locator("dialog")).to_have_count(0)


def test_a_notice_shows_above_a_dialog_and_outlives_it(ana):
    ana.action("rules").click()
    shown(ana, "dialog.rules")
    run_with(ana.page, "ui/toast.js", "({toast}) => toast('Look')")
    on_top = """(note) => {
      note.style.pointerEvents = "auto";
      const {x, y, width, height} = note.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) === note;
    }"""
    ana.page.wait_for_function(f"() => ({on_top})(document.querySelector('.toast'))")
    ana.page.keyboard.press("Escape")
    shown(ana, "body > #toasts > .toast")
