"""Checks that every screen must pass."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

from harness.browser.animations import as_drawn, settle
from tornaloco.page.assets import WEB

SIZES = [(320, 568), (390, 844), (844, 390), (1024, 768), (1920, 1080)]
LANGUAGES = sorted((path.stem for path in (WEB / "lang").glob("*.json")), key=lambda it: (it != "en", it))
"""English first."""

_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
_MISFITS = Path(__file__).with_name("misfits.js").read_text().rstrip(";\n")
_BROKEN_WORDS = """() => {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const [texts, range, broken] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), new Range(), []];
  while (texts.nextNode()) {
    const text = texts.currentNode;
    // A nickname or an address may be longer than any line.
    if (text.parentElement.closest(".sr-only, bdi, .solo-name, .share-link") ||
      /\\u2068/.test(text.data)) continue;
    for (const { 0: word, index } of text.data.matchAll(/\\p{L}+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) broken.push(word);
    }
  }
  return broken;
}"""


_SCROLLING = """() => {
  if (document.querySelector("dialog[open]")) return [];
  const results = document.querySelectorAll(".result.stage, .moment, .ending-body");
  return [...results].filter((it) => it.scrollHeight > it.clientHeight + 1)
    .map((it) => `the result is ${it.scrollHeight - it.clientHeight} px too tall`);
}"""


def broken_words(page):
    return [f'"{word}" is broken in two' for word in page.evaluate(as_drawn(f"({_BROKEN_WORDS})()"))]


def violations(page):
    """What axe-core finds against WCAG 2.2 AA, a line each."""
    settle(page)
    options = {"runOnly": _WCAG, "resultTypes": ["violations"]}
    axe = Axe("") if page.evaluate("'axe' in window") else Axe()  # Loading it costs as much as running it.
    found = axe.run(page, options=options).response["violations"]
    return [f"{rule['id']}: {node['html'][:120]}" for rule in found for node in rule["nodes"]]


def misfits(page, sizes=SIZES, may_scroll=True):
    """Whatever is clipped, overlaps or is too small to touch, at each of these sizes, a line each.

    Unless it `may_scroll`, so is a result of a round or a game that is taller than its room.
    """
    own_size, found = page.viewport_size, []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        too_tall = "[]" if may_scroll else f"({_SCROLLING})()"
        lines = page.evaluate(as_drawn(f"[...({_MISFITS})({width}), ...{too_tall}]"))
        found += [f"{width}x{height}: {line}" for line in lines]
    page.set_viewport_size(own_size)
    return found


def enlarge_text(page, share=2):
    """As the browser's own setting does, which moves media queries too."""
    sizes = {"standard": round(16 * share), "fixed": round(13 * share)}
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": sizes})
    assert page.evaluate("parseFloat(getComputedStyle(document.documentElement).fontSize)") >= 16 * share
