/** On a home server's own computer: a device says that it is one of the household, and one press agrees. */

import { drawAvatar } from "../../art/avatars.js";
import { request } from "../../net/host.js";
import { told } from "../../net/profiles.js";
import { attempt, button } from "../../ui/controls.js";
import { h, render } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { shownAs } from "./household.js";
import "./players.css";

const ASK_EVERY_MS = 1500;

/** It shows over any screen and stops nothing, since the host may be in a game. */
export function watchClaims() {
  const corner = h("aside", { class: "claims", "aria-live": "polite" });
  /** @type {Set<string>} */
  const settled = new Set();
  /** @type {import("../../net/protocol.js").ClaimView[]} */
  let claims = [];

  function draw() {
    // One at a time, so that none moves under the pointer.
    const claim = claims.find(({ id }) => !settled.has(id));
    const uppermost = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    if (claim && corner.parentNode !== uppermost) uppermost.append(corner);
    corner.setAttribute("aria-label", t("household.title"));
    render(corner, claim && question(claim));
  }

  /** @param {import("../../net/protocol.js").ClaimView} claim */
  function question({ id, number, member }) {
    const { name, avatar } = shownAs(member);
    /** @param {boolean} granted */
    const settle = (granted) =>
      attempt(async () => {
        await request("POST api/household/claims", { claim: id, granted });
        settled.add(id);
        draw();
      });
    return h(
      "div",
      { class: "panel stack", "data-key": id },
      h("div", { class: "claim-face" }, drawAvatar(avatar), h("strong", { "data-claim": number }, number)),
      h("p", null, t("household.is_it", { name, number })),
      h(
        "div",
        { class: "cluster wide" },
        button("close", t("household.no"), { "data-action": "refuse-claim", onclick: settle(false) }),
        button("check", t("household.yes"), {
          look: "primary",
          "data-action": "grant-claim",
          onclick: settle(true),
        }),
      ),
    );
  }

  async function ask() {
    const answer = told.household === "open" && (await request("GET api/household/claims").catch(() => null));
    claims = answer ? answer.claims : [];
    draw();
    setTimeout(ask, ASK_EVERY_MS);
  }

  ask();
}
