/** House rules in a solo run. */

import { PRINTED, RUN_CARDS } from "../net/constants.js";
import { HOUSE_RULES } from "./table.js";

/** @import {Ruleset} from "../net/protocol.js" */

/**
 * Without what means nothing to a lone player, so that like runs have equal rules.
 * @param {Ruleset} rules
 * @returns {Ruleset}
 */
export function forARun(rules) {
  const kept = HOUSE_RULES.filter((rule) => !rule.needsRivals).map(({ name }) => [name, rules[name]]);
  return { ...PRINTED, ...Object.fromEntries(kept), cards: rules.cards === RUN_CARDS ? null : rules.cards };
}
