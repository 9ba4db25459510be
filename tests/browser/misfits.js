// Run in a page by checks.py. It looks at the open dialog if there is one, and otherwise at the whole page.
(screenWidth) => {
  const SLACK_PX = 1.5;
  const TARGET_PX = 44;
  const CONTROLS = "button:not(.card-row *), a[href], input, select, summary";
  const PICTURES = ".card-row, .table-card, .result-card, .sequence, .share-qr, .portraits, .score";
  // These lie over other things on purpose.
  const IGNORED =
    ".sr-only, .toast, .trouble, .countdown, .landed, .card-row *, svg *, option, [data-floats]";

  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const shown = (el) => !el.closest(IGNORED) && el.checkVisibility({ visibilityProperty: true });
  const problems = [];

  function* things() {
    for (const el of root.querySelectorAll(`${CONTROLS}, ${PICTURES}`)) {
      const name = `<${el.localName} ${el.className}> ${el.textContent.slice(0, 20)}`;
      if (shown(el)) yield { el, from: el.parentElement, name, box: el.getBoundingClientRect() };
    }
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { data, parentElement: el } = texts.currentNode;
      if (!data.trim() || !shown(el)) continue;
      const range = new Range();
      range.selectNodeContents(texts.currentNode);
      for (const { left, right, top, height } of range.getClientRects()) {
        // A line's box is taller than its letters.
        const box = { left, right, top: top + height / 4, bottom: top + (height * 3) / 4 };
        yield { el, from: el, name: `"${data.slice(0, 30)}"`, box, isText: true };
      }
    }
  }

  /** The part of a thing that shows. What can be scrolled to, or ends in an ellipsis, is not lost. */
  function visiblePart({ from, name, box }) {
    let { left, right, top, bottom } = box;
    const excused = { x: false, y: false };
    const cut = (frame, by) => {
      const x = left < frame.left - SLACK_PX || right > frame.right + SLACK_PX;
      const y = top < frame.top - SLACK_PX || bottom > frame.bottom + SLACK_PX;
      if ((x && !excused.x) || (y && !excused.y)) problems.push(`${name} is clipped by ${by}`);
      [left, right] = [Math.max(left, frame.left), Math.min(right, frame.right)];
      [top, bottom] = [Math.max(top, frame.top), Math.min(bottom, frame.bottom)];
    };
    let fixed = false;
    for (let el = from; el !== document.body; el = el.parentElement) {
      const style = getComputedStyle(el);
      fixed ||= style.position === "fixed";
      if (style.overflow === "visible") continue;
      const shortened = style.textOverflow === "ellipsis";
      const before = { ...excused };
      excused.x ||= shortened;
      excused.y ||= shortened || /auto|scroll/.test(style.overflowY);
      cut(el.getBoundingClientRect(), el.className || el.localName);
      if (shortened) Object.assign(excused, before);
      if (right <= left || bottom <= top) return null;
    }
    const height = fixed ? innerHeight : Infinity;
    cut({ left: 0, right: screenWidth, top: -scrollY, bottom: height }, "the screen");
    return { left, right, top, bottom };
  }

  const all = [...things()];
  for (const { el, name, isText } of all) {
    const inSentence = el.localName === "a" && getComputedStyle(el).display === "inline";
    if (isText || inSentence || !el.matches(CONTROLS)) continue;
    const { width, height } = (el.closest("label") ?? el).getBoundingClientRect();
    if (Math.min(width, height) < TARGET_PX - 0.5) problems.push(`${name} is only ${width} by ${height}`);
  }

  const parts = all.map((thing) => ({ ...thing, box: visiblePart(thing) })).filter(({ box }) => box);
  for (const [index, a] of parts.entries()) {
    for (const b of parts.slice(index + 1)) {
      const related = a.el.contains(b.el) || b.el.contains(a.el) || a.el.closest("label")?.contains(b.el);
      const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
      const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
      if (!related && Math.min(across, down) > SLACK_PX) problems.push(`${a.name} overlaps ${b.name}`);
    }
  }
  if (document.documentElement.scrollWidth > screenWidth) problems.push("the page scrolls sideways");
  return [...new Set(problems)];
};
