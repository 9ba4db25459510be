/** Naming and starting a solo run, from any page. */

import { kindName } from "../cards/kinds.js";
import { attempt, button } from "../ui/controls.js";
import { t } from "../ui/language.js";
import { startRoom } from "./enter.js";

/** @import {Room} from "../net/types.js" */
/** @typedef {{mode: Room["mode"], spicy?: boolean, drill?: string | null, game?: string}} Wish */

/** @param {{mode: Room["mode"], drill: string | null}} game */
export function modeName({ mode, drill }) {
  return mode === "drill" ? t("solo.drill_of", { kind: kindName(drill) }) : t(`solo.mode.${mode}`);
}

/** The attributes of a button that starts a solo run. @param {Wish} wish */
export function starts(wish) {
  const action = [wish.mode, wish.drill, wish.spicy && "spicy"].filter(Boolean).join("-");
  return { "data-action": action, onclick: attempt(() => startRoom(wish)) };
}

/** @param {Wish} wish @param {string} label */
export function playButton(wish, label, look = "") {
  return button("play", label, { look, ...starts(wish) });
}
