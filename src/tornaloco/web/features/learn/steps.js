/** The tutorial's script. */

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
