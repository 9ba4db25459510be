"""A page with nothing left in motion."""

SETTLE = """async () => {
  await new Promise(requestAnimationFrame);
  dispatchEvent(new Event("finishsprings"));
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
}"""

_AS_DRAWN = """async (settle, look) => {
  let changed;
  const changes = new MutationObserver(() => (changed = true));
  changes.observe(document.body, {subtree: true, childList: true, attributes: true, characterData: true});
  try {
    for (let frames = 0; frames < 100; frames++) {
      await settle();
      changed = false;
      const {port1, port2} = new MessageChannel();
      await new Promise(afterTheFrame => ((port1.onmessage = afterTheFrame), port2.postMessage(null)));
      if (!changed) return look();
    }
  } finally {
    changes.disconnect();
  }
  throw new Error("the page never stood still");
}"""


def as_drawn(expression):
    """JavaScript that promises the expression's value on a settled page, unchanged since its last frame.

    Boxes are told their sizes as a frame is drawn, so a page that has just changed has a layout nobody sees.
    """
    return f"({_AS_DRAWN})({SETTLE}, () => {expression})"


def settle(page):
    """Bring every animation that has an end to it."""
    page.evaluate(SETTLE)
