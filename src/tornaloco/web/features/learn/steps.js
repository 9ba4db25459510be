/** The tutorial's script, and the next move to suggest from wherever the learner has got to. */

import { cardOf, parseLayout, quickTuck } from "../../cards/moves.js";

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {string} start the layout that it opens with
 * @property {string[]} goal the top faces that finish it
 * @property {{card: string, angle?: number, clockwise?: boolean}} [tornado]
 * @property {string} [trap] a face that looks right and is not
 * @property {boolean} [slap] whether it ends with a slap, as a real round does
 */

/** Each starts where the last one ends, as cards do between rounds. @type {Step[]} */
export const STEPS = [
  { name: "flip", start: "1 2 3 4", goal: ["1", "2", "skull", "4"] },
  { name: "place", start: "1 2 skull 4", goal: ["1", "4", "2", "skull"] },
  {
    name: "centre",
    start: "1 4 2 skull",
    goal: ["skull", "1", "chili", "2"],
    tornado: { card: "skull 1 chili 2", angle: 70, clockwise: false },
  },
  {
    name: "tuck",
    start: "skull 1 chili 2",
    goal: ["1", "2"],
    tornado: { card: "1 2", angle: 30 },
  },
  { name: "pedro", start: "1/skull/chili 2", goal: ["cactus"], trap: "1", tornado: { card: "pedro:green" } },
  {
    name: "slap",
    start: "cactus/1/skull/chili",
    goal: ["cactus", "chili"],
    tornado: { card: "cactus chili", angle: 300, clockwise: false },
    slap: true,
  },
];

/**
 * A move towards the goal, or null once it is reached. It favours the plainest order (flip, then
 * place, then tuck) over the shortest.
 * @param {string} layout @param {string[]} goal @returns {import("../../net/protocol.js").CardMove | null}
 */
export function suggest(layout, goal) {
  const piles = parseLayout(layout);
  const hidden = goal.find((face) => !piles.flat().includes(face));
  if (hidden) return ["flip", cardOf(hidden), 0];

  const tops = piles.map(([top]) => top);
  const wanted = tops.filter((top) => goal.includes(top));
  const astray = goal.findIndex((face, index) => wanted[index] !== face);
  if (astray >= 0) return ["place", cardOf(goal[astray]), wanted[astray] ? cardOf(wanted[astray]) : 0];

  const spare = tops.find((top) => !goal.includes(top));
  if (!spare) return null;
  const quick = quickTuck(piles, cardOf(spare));
  return goal.map(cardOf).includes(quick[2]) ? quick : ["tuck", cardOf(spare), cardOf(goal[0])];
}
