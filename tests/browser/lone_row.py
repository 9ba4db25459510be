"""One row alone on a page, owned by the test, under real touches, clicks and keys."""

from playwright.sync_api import expect

from harness.browser.animations import settle
from harness.browser.modules import run_with

_MOUNT = """async ({createRow}, {layout, turn, player}) => {
  const [{applyMove}, {bindKeys}, {onPress}, {h}] = await Promise.all(
    ["cards/moves.js", "cards/keys.js", "cards/press.js", "ui/dom.js"].map(load));
  const owner = window.owner = {layout, options: {}, moves: [], slaps: 0};
  owner.show = (changes) => {
    Object.assign(owner, changes);
    row.show(owner.layout, owner.options);
  };
  const row = createRow({turn, onMove(move) {
    owner.moves.push(move);
    owner.show({layout: applyMove(owner.layout, move)});
  }});
  const pad = h("button", {"data-action": "slap", style: {width: "100%", height: "80px"}}, "Slap");
  onPress(pad, () => owner.slaps++);
  bindKeys(row, {player, onSlap: () => owner.slaps++});
  row.el.toggleAttribute("data-mine");
  const style = {width: "300px", margin: "150px auto 1000px", rotate: `${turn}deg`};
  document.querySelector("main").replaceWith(h("main", null, h("div", {style}, row.el, pad), h("input")));
  owner.show({});
}"""


class LoneRow:
    def __init__(self, player, layout="1 2 3 4", turn=0, keys=0):
        self.player = player
        self.page = player.page
        run_with(self.page, "cards/row.js", _MOUNT, {"layout": layout, "turn": turn, "player": keys})
        settle(self.page)

    def show(self, **changes):
        """What the server might say: a new `layout`, or `options`."""
        self.page.evaluate("changes => owner.show(changes)", changes)
        settle(self.page)

    def card(self, face):
        return self.page.locator(f'[data-mine] [data-face="{face}"]')

    def at(self, face, right=0.0, down=0.0):
        """A point on the screen, in card widths from the middle of a card."""
        box = self.card(face).bounding_box()
        return box["x"] + box["width"] * (0.5 + right), box["y"] + box["height"] * (0.5 + down)

    def carry(self, start, *points):
        self.player.press(start)
        for point in points:
            self.player.slide(point)
        settle(self.page)

    def drag(self, start, *points):
        self.carry(start, *points)
        self.player.release()
        settle(self.page)

    def type(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)

    def shows(self, layout):
        expect(self.player.row()).to_have_attribute("data-layout", layout)

    def previews(self):
        return self.page.locator(".drop-marker").evaluate_all(
            "all => all.flatMap(el => el.dataset.drop || [])"
        )

    @property
    def moves(self):
        return self.page.evaluate("owner.moves")

    @property
    def slaps(self):
        return self.page.evaluate("owner.slaps")
