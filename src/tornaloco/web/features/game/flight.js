import { drawBack } from "../../cards/tornado.js";
import { h } from "../../ui/dom.js";

const FLIGHT_MS = 800;

/** Send the won card flying from the result to its winner's score. @param {number} winner A side. */
export function flyCard(winner) {
  const from = document.querySelector(".result-card")?.getBoundingClientRect();
  const to = document.querySelector(`[data-side="${winner}"] .score`)?.getBoundingClientRect();
  if (!from || !to?.width || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  /** @param {DOMRect} box @param {number} turns */
  const over = (box, turns) => ({
    translate: `${box.x + (box.width - from.width) / 2}px ${box.y + (box.height - from.width) / 2}px`,
    scale: box.width / from.width,
    rotate: `${turns}turn`,
  });
  const card = h("div", { class: "flying-card", style: { width: `${from.width}px` } }, drawBack());
  document.body.append(card);
  const flight = card.animate([over(from, 0), over(to, 2)], { duration: FLIGHT_MS, easing: "ease-in-out" });
  flight.onfinish = flight.oncancel = () => card.remove();
}
