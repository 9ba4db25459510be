/** On a public server, the name that a player has on the leaderboard. */

import { language } from "../../browser/language.js";
import { request } from "../../net/host.js";
import { attempt, button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/language.js";

/** @param {string} name Empty if they have yet to draw one. */
export function drawnName(name) {
  const shown = h("strong", { "data-name": true, "aria-live": "polite" }, name);
  async function draw() {
    const wish = { language: /** @type {import("../../net/protocol.js").Language} */ (language()) };
    shown.textContent = (await request("POST api/name", wish)).name;
    for (const own of document.querySelectorAll(".ranking-line.yours .solo-name"))
      own.textContent = shown.textContent;
  }
  // Without this first draw, the server gives them an English one.
  if (!name) draw().catch(() => {});
  return h(
    "div",
    { class: "nickname" },
    h("p", { class: "field" }, h("span", null, t("name.on_the_board")), shown),
    button("shuffle", t("name.redraw"), { look: "round", "data-action": "redraw", onclick: attempt(draw) }),
  );
}
