"""Someone at a page. They know only what the page's hooks show, and use real touches, clicks and keys."""

import re
from functools import cached_property

from playwright.sync_api import expect

from harness.browser import gestures
from tornaloco import Layout, Tornado, solve


class Player:
    def __init__(self, page, root, touch, own_clock=False):
        self.page = page
        self.root = root
        self.touch = touch
        self._own_clock = own_clock

    @property
    def clock(self):
        assert self._own_clock, "open this device with clock=True"
        return self.page.clock

    def stop_clock(self):
        """However slow the machine, what follows happens at once."""
        self.clock.pause_at(self.page.evaluate("Date.now() / 1000 + 1"))

    def address(self, path):
        return self.root + path

    def go(self, path):
        self.page.goto(self.address(path))

    def action(self, name):
        """The control with this `data-action`: in the open dialog, unless that only waits for the engine."""
        dialogs = self.page.locator("dialog[open]:not(.device-dialog)")
        return (dialogs.last if dialogs.count() else self.page).locator(f"[data-action={name}]")

    def wait_for(self, phase):
        expect(self.page.locator("body")).to_have_attribute("data-phase", phase)
        expect(self.page.locator("body")).to_be_visible()

    def sees(self, text):
        expect(self.page.get_by_text(text).locator("visible=true").first).to_be_visible()

    def create(self, nickname="Ana"):
        self._enter(nickname, "create")
        self.wait_for("lobby")
        return self

    def join(self, nickname):
        self._enter(nickname, "join")
        expect(self.page.locator("input[name=nickname]")).to_have_count(0)
        return self

    def _enter(self, nickname, action):
        self.page.locator("input[name=nickname]").fill(nickname)
        self.action(action).click()

    def open_play_options(self):
        """On the home page: the rules and the bots' level."""
        self.action("play-options").click()
        expect(self.page.locator("dialog [name=level]")).to_be_visible()
        return self

    def add_bots(self, *levels):
        menus = self.page.locator("select[name=level]")
        for level in levels:
            before = menus.count()
            self.action("add-bot").click()
            expect(menus).to_have_count(before + 1)
            menus.last.select_option(level)

    @property
    def code(self):
        return self.page.url.split("/r/")[1].split("/")[0]

    @property
    def room(self):
        """The path at which others join."""
        return f"r/{self.code}"

    @property
    def layouts(self):
        return self._of_each_side("layout")

    @property
    def scores(self):
        return [int(score) for score in self._of_each_side("score")]

    def _of_each_side(self, name):
        return self.page.locator("[data-layout]").evaluate_all(f"rows => rows.map(row => row.dataset.{name})")

    def row(self, seat=0):
        """The row of a side played on this device."""
        return self.page.locator("[data-mine]").nth(seat)

    def layout(self, seat=0):
        return Layout.parse(self.row(seat).get_attribute("data-layout"))

    def shows(self, side, layout):
        expect(self.page.locator("[data-layout]").nth(side)).to_have_attribute("data-layout", layout)

    def turn(self, seat=0):
        """Turn the card when it is ours to turn, and wait for the race."""
        self.wait_for("turning")
        self.slap(seat)
        self.wait_for("race")

    def slap(self, seat=0):
        pad = self.action("slap").nth(seat)
        pad.tap() if self.touch else pad.click()

    def way(self, seat=0):
        """The fewest moves that answer the turned card."""
        card = self.page.locator("[data-tornado]")
        tornado, spice = Tornado.parse(card.get_attribute("data-tornado")), card.get_attribute("data-spice")
        return solve(self.layout(seat), tornado, spice=spice)

    def solve(self, seat=0, keys=False):
        for move in self.way(seat):
            self.move(move, seat, keys)

    def move(self, move, seat=0, keys=False):
        """Make a move, and check that the row shows it."""
        after = str(self.layout(seat).apply(move))
        if keys:
            for key in gestures.keys_for(move, self.layout(seat), seat):
                self.page.keyboard.press(key)
        else:
            path = self.path_for(move, seat)
            self.press(path[0])
            for point in path[1:]:
                self.slide(point)
            self.release()
        expect(self.row(seat)).to_have_attribute("data-layout", after)

    def path_for(self, move, seat=0):
        return gestures.path_for(move, self.layout(seat), self.row(seat).evaluate(gestures.SETTLED_CARDS))

    @cached_property
    def _devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def _touch(self, kind, points):
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def press(self, *points):
        """Put down the mouse, or as many fingers as there are points."""
        if self.touch:
            self._touch("touchStart", points)
        else:
            self.slide(*points)
            self.page.mouse.down()

    def slide(self, *points):
        self._touch("touchMove", points) if self.touch else self.page.mouse.move(*points[0])

    def release(self):
        self._touch("touchEnd", []) if self.touch else self.page.mouse.up()


class PocketPlayer(Player):
    """At the pocket edition, whose every page is in the address's fragment."""

    def address(self, path):
        return self.root + re.sub(r"^(?=[rgc]/)", "#/", path)
