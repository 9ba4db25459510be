/** The kinds of card that a drill or a chart is about. */

import { t } from "../ui/language.js";
import { drawBack, drawTornado } from "./tornado.js";

/** @import {Kind, Spice} from "../net/protocol.js" */

/** @type {Partial<Record<Kind, string>>} */
const SAMPLE_CARDS = {
  short: "chili 2",
  three: "cactus 4 skull",
  four: "chicken 3 chili 2",
  pedro: "pedro:green",
};

/** @param {Kind} kind */
export function drawKind(kind) {
  const card = SAMPLE_CARDS[kind];
  return card ? drawTornado({ card, angle: 0, clockwise: true }) : drawBack(/** @type {Spice} */ (kind));
}

/** @param {Kind | null} kind */
export function kindName(kind) {
  return t(`${kind && kind in SAMPLE_CARDS ? "kind" : "spice"}.${kind}`);
}
