import { drawPace } from "../art/paces.js";
import { PACES } from "../net/constants.js";
import { h, keep } from "./dom.js";
import { t } from "./language.js";

/** @import {PlayerPace} from "../net/protocol.js" */

/** @param {string} chosen @param {(pace: PlayerPace) => void} choose */
export function pacePicker(chosen, choose) {
  const choice = (/** @type {PlayerPace} */ pace) =>
    h(
      "label",
      null,
      h("input", {
        type: "radio",
        name: "pace",
        value: pace,
        checked: pace === chosen,
        onchange: () => choose(pace),
      }),
      h(
        "span",
        { class: "pace-picture" },
        keep(pace, () => drawPace(pace)),
      ),
      h("span", null, t(`pace.${pace}`)),
    );
  const legend = h("legend", { class: "sr-only" }, t("pace"));
  return h("fieldset", { class: "choices paces" }, legend, PACES.map(choice));
}
