/** How a member is named and shown on their club's page. */

import { drawAvatar } from "../../art/avatars.js";
import { drawIcon } from "../../art/icons.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/language.js";

/** @import {ClubView} from "../../net/protocol.js" */

/** @param {ClubView} club @param {number} number */
const memberOf = (club, number) => club.members.find((member) => member.number === number);

/** One who has come since the page was drawn has no name yet. @param {ClubView} club @param {number} number */
export const nameOf = (club, number) =>
  memberOf(club, number)?.name || t(number === club.owner ? "host" : "club.newcomer");

/** @param {ClubView} club @param {number} number */
export function faceOf(club, number) {
  const avatar = memberOf(club, number)?.avatar ?? null;
  return h(
    "span",
    { class: "club-face", "data-key": number },
    avatar === null ? drawIcon("tv") : drawAvatar(avatar),
  );
}

/**
 * A line in one of the page's lists.
 * @param {ClubView} club @param {number} number
 * @param {{before?: import("../../ui/dom.js").Child, under?: string | false, after: import("../../ui/dom.js").Child}} parts
 */
export function memberLine(club, number, { before, under, after }) {
  return h(
    "li",
    { class: `club-line ${number === club.own ? "yours" : ""}`, "data-member": nameOf(club, number) },
    before,
    faceOf(club, number),
    h(
      "span",
      { class: "club-who" },
      h("bdi", { class: "solo-name" }, nameOf(club, number)),
      under && h("small", { class: "muted" }, under),
    ),
    after,
  );
}

const SHOWN = 8;

/** A long list is folded after its first lines, but never hides the reader's own. @param {HTMLElement[]} lines */
export function folded(lines) {
  const shown = lines.filter((line, place) => place < SHOWN || line.classList.contains("yours"));
  const rest = lines.filter((line) => !shown.includes(line));
  const summary = h("summary", null, t("club.more", { count: rest.length }));
  return [
    h("ul", { class: "club-lines" }, shown),
    rest.length > 0 && h("details", null, summary, h("ul", { class: "club-lines" }, rest)),
  ];
}
