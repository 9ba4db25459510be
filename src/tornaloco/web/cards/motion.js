const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Animate an element, or jump to the end for a player who asks for less motion. @param {Element} el @param {PropertyIndexedKeyframes | Keyframe[]} keyframes @param {number} ms */
export function animate(el, keyframes, ms) {
  return el.animate(keyframes, { duration: stillness.matches ? 0 : ms, easing: "cubic-bezier(.2,.8,.2,1)" });
}
