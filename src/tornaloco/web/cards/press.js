const NEAR_MISS_PX = 20;

/**
 * Call `pressed` the moment a press begins on `el`. A finger that was already down, or that slides
 * there from a card, begins nothing and so never counts.
 * @param {Element} el @param {(timeStamp: number) => void} pressed
 * @param {(event: PointerEvent) => boolean} [isStray] Whether a press was meant for something else.
 */
export function onPress(el, pressed, isStray) {
  const bound = new AbortController();
  const options = { signal: bound.signal };
  el.classList.add("no-gestures");
  holdStill(el, bound.signal);
  el.addEventListener(
    "pointerdown",
    (event) => {
      const press = /** @type {PointerEvent} */ (event);
      if (press.button === 0 && !isStray?.(press)) pressed(press.timeStamp);
    },
    options,
  );
  el.addEventListener("click", (event) => isPointerless(event) && pressed(event.timeStamp), options);
  return () => bound.abort();
}

/** A finger that just misses a card must not slap the pad beside it, which would cost a card. @param {Element} row @param {PointerEvent} press */
export function isNearMiss(row, { clientX, clientY }) {
  return [...row.querySelectorAll(".rapido")].some((card) => {
    const { x, y, width, height } = card.getBoundingClientRect();
    const fromEdge =
      Math.hypot(clientX - x - width / 2, clientY - y - height / 2) - Math.max(width, height) / 2;
    return fromEdge < NEAR_MISS_PX;
  });
}

/** Whether a click came from a keyboard or a screen reader, and so had no `pointerdown`. @param {Event} click */
export function isPointerless(click) {
  return /** @type {MouseEvent} */ (click).detail === 0;
}

/** Refuse the browser gestures that CSS cannot: the long-press menu, and iOS's magnifier and double-tap zoom. @param {Element} el @param {AbortSignal} signal */
export function holdStill(el, signal) {
  for (const type of ["contextmenu", "touchstart", "dragstart"]) {
    el.addEventListener(type, (event) => event.cancelable && event.preventDefault(), {
      signal,
      passive: false,
    });
  }
}
