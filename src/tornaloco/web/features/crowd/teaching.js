/** While the host asks for it, every screen shows the tutorial, once. */

import { insist } from "../../browser/download.js";
import { mySeats, rulesOf } from "../../room/state.js";
import { closeDialogs } from "../../ui/dialog.js";
import { openOffered } from "../../ui/top-bar.js";
import { crowdOf } from "./standing.js";

/** @type {WeakSet<object>} */
const taught = new WeakSet();

/** @param {import("../../room/state.js").State} state */
export function followTeaching(state) {
  const isAsked = () => Boolean(state.room.crowd?.teaching) && (state.table || mySeats(state).length > 0);
  if (!crowdOf(state).teaching && taught.delete(state)) closeDialogs(".tutorial");
  if (!isAsked() || taught.has(state) || document.querySelector("dialog.tutorial")) return;
  taught.add(state);
  // The game may have begun while it was on its way.
  insist(() => openOffered("tutorial", rulesOf(state)), isAsked).then(
    () => isAsked() || closeDialogs(".tutorial"),
  );
}
