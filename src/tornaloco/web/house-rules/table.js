/**
 * The house rules. Their controls, their summary, their place in the rules and the check of a remembered
 * choice all come from this table. A rule's words are `house.NAME` and `house.NAME.about`; a switch also has
 * `.hint`, and `.changed` for the summary.
 */

import { drawSpice } from "../art/spices.js";
import { prefs } from "../browser/prefs.js";
import {
  FACE_CHOICES,
  MAX_CARDS,
  MAX_IMAGES,
  MIN_CARDS,
  PRESETS,
  PRINTED,
  SPICES,
} from "../net/constants.js";
import { list, t } from "../ui/language.js";

/** @import {Ruleset} from "../net/protocol.js" */
/** @typedef {Exclude<keyof Ruleset, "scoring">} RuleName */

/**
 * A switch, unless it has `choices` or `members`.
 * @template V
 * @typedef {{
 *   icon: string,
 *   section: string,
 *   replaces?: string[],
 *   needsRivals?: boolean,
 *   choices?: readonly V[],
 *   members?: {name: string, label: string, draw: () => Node}[],
 *   inWords?(value: V): string,
 * }} HouseRule `section` is its place in the rules, and `replaces` the texts there that it makes untrue.
 */

/** @param {number} first @param {number} last */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** @type {{[Name in RuleName]: HouseRule<Ruleset[Name]>}} */
const TABLE = {
  cards: {
    icon: "cards",
    section: "winning",
    replaces: ["rules.winning.deck", "rules.teams.ruling.deck"],
    choices: [null, ...range(MIN_CARDS, MAX_CARDS)],
    inWords: (count) => (count ? t("house.cards.count", { count }) : t("preset.printed")),
  },
  spices: {
    icon: "chili",
    section: "spicy",
    members: SPICES.map((name) => ({ name, label: `spice.${name}`, draw: () => drawSpice(name) })),
    inWords: (spices) => list(spices.map((spice) => t(`spice.${spice}`))),
  },
  everyone_finishes: {
    icon: "flag",
    section: "slap",
    replaces: ["rules.slap.ruling.closing"],
    needsRivals: true,
  },
  penalty: { icon: "warning", section: "slap", replaces: ["rules.slap.penalty"], needsRivals: true },
  images: {
    icon: "target",
    section: "spiral",
    choices: range(1, MAX_IMAGES).flatMap((least) =>
      range(least, MAX_IMAGES).map((most) => /** @type {[number, number]} */ ([least, most])),
    ),
    inWords: ([least, count]) =>
      t(least < count ? "house.images.range" : "house.images.count", { least, count }),
  },
  faces: {
    icon: "eye",
    section: "spiral",
    choices: FACE_CHOICES,
    inWords: (faces) => t(`house.faces.${faces}`),
  },
  pedro: { icon: "smile", section: "pedro", replaces: ["rules.pedro", "rules.pedro.ruling"] },
};

/** @type {(HouseRule<unknown> & {name: RuleName})[]} */
export const HOUSE_RULES = Object.entries(TABLE).map(([name, rule]) => ({
  name: /** @type {RuleName} */ (name),
  ...rule,
}));

/** @param {unknown} a @param {unknown} b */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** The house rules in which one ruleset differs from another. @param {Ruleset} rules */
export const changesIn = (rules, from = PRINTED) =>
  HOUSE_RULES.filter(({ name }) => !same(rules[name], from[name]));

/** @param {(typeof HOUSE_RULES)[number]} rule @param {Ruleset} rules */
export const changeInWords = ({ name, inWords }, rules) =>
  inWords?.(rules[name]) ?? t(`house.${name}.changed`);

/** Empty for a game as printed. No line ends on the "No" of "No Pedro". @param {Ruleset} rules */
export const rulesInWords = (rules) =>
  changesIn(rules)
    .map((rule) => changeInWords(rule, rules).replace(" ", "\u00a0"))
    .join("\u00a0· ");

/** The preset that these rules are, or else "own". @param {Ruleset} rules */
export function presetOf(rules) {
  const names = /** @type {(keyof typeof PRESETS)[]} */ (Object.keys(PRESETS));
  return names.find((name) => !changesIn(rules, PRESETS[name]).length) ?? "own";
}

/** @param {HouseRule<unknown>} rule @param {unknown} value */
function allows({ choices, members }, value) {
  if (choices) return choices.some((choice) => same(choice, value));
  if (!members) return typeof value === "boolean";
  const names = members.map(({ name }) => name);
  return (
    Array.isArray(value) &&
    same(
      value,
      names.filter((name) => value.includes(name)),
    )
  );
}

/** The rules that this browser last chose. If any of them is damaged, the printed ones. @returns {Ruleset} */
export function rememberedRules() {
  const stored = prefs.get("houseRules");
  const chosen = HOUSE_RULES.filter(({ name }) => name in stored);
  if (!chosen.every((rule) => allows(rule, stored[rule.name]))) return PRINTED;
  return { ...PRINTED, ...Object.fromEntries(chosen.map(({ name }) => [name, stored[name]])) };
}

/** @param {Ruleset} rules */
export function rememberRules(rules) {
  prefs.set("houseRules", Object.fromEntries(changesIn(rules).map(({ name }) => [name, rules[name]])));
}
