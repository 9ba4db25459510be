/**
 * Call `pressed` the moment a press begins on `el`. A finger that was already down, or that slides
 * there from a card, begins nothing and so never counts.
 * @param {Element} el @param {(timeStamp: number) => void} pressed
 */
export function onPress(el, pressed) {
  const bound = new AbortController();
  const options = { signal: bound.signal };
  el.classList.add("no-gestures");
  holdStill(el, bound.signal);
  el.addEventListener(
    "pointerdown",
    (event) => {
      if (/** @type {PointerEvent} */ (event).button === 0) pressed(event.timeStamp);
    },
    options,
  );
  el.addEventListener("click", (event) => isPointerless(event) && pressed(event.timeStamp), options);
  return () => bound.abort();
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
