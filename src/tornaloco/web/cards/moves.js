/** The notation, the three moves and what a card asks for: the only rules that the page knows. `rules/` is the authority. */

import { COLOUR_OF, RAPIDO } from "../net/constants.js";

/** @import {CardMove, Reveal, Spice} from "../net/protocol.js" */
/** @typedef {string[][]} Piles left to right, each with its faces top first */

export const CARDS = RAPIDO.map((_, index) => index + 1);

/** @param {number} card */
export const facesOf = (card) => RAPIDO[card - 1];

/** @param {string} face */
export const cardOf = (face) =>
  RAPIDO.findIndex(([number, picture]) => face === number || face === picture) + 1;

/** @param {string} face */
export function otherSide(face) {
  const [number, picture] = facesOf(cardOf(face));
  return face === number ? picture : number;
}

/** @param {string} layout @returns {Piles} */
export const parseLayout = (layout) => layout.split(" ").map((pile) => pile.split("/"));

/** The index of the pile that holds a card. @param {Piles} piles @param {number} card */
export const pileOf = (piles, card) => piles.findIndex((pile) => pile.some((face) => cardOf(face) === card));

/** @param {string} layout @param {CardMove} move */
export function applyMove(layout, [kind, card, target]) {
  const piles = parseLayout(layout);
  const from = piles[pileOf(piles, card)];
  const depth = from.findIndex((face) => cardOf(face) === card);
  // Found before the card is lifted, because a card may be its own target.
  const to = target ? pileOf(piles, target) : piles.length;
  if (kind === "flip") from[depth] = otherSide(from[depth]);
  else if (kind === "place") piles.splice(to, 0, from.splice(depth, 1));
  else piles[to].push(...from.splice(depth, 1));
  return piles
    .filter((pile) => pile.length)
    .map((pile) => pile.join("/"))
    .join(" ");
}

/** @param {Piles} piles @param {CardMove} move */
export function changes(piles, move) {
  const layout = piles.map((pile) => pile.join("/")).join(" ");
  return applyMove(layout, move) !== layout;
}

/**
 * The same move, named by a card that stays when `leaving` goes elsewhere. A tuck under a lone card goes with it.
 * @param {Piles} piles @param {CardMove} move @param {number} leaving @returns {CardMove}
 */
export function stayBehind(piles, move, leaving) {
  const [kind, card, target] = move;
  if (target !== leaving) return move;
  const pile = pileOf(piles, leaving);
  const candidates = kind === "tuck" ? piles[pile] : piles.slice(pile).flat();
  const stays = candidates.map(cardOf).find((other) => other !== leaving);
  return [kind, card, stays ?? (kind === "tuck" ? leaving : 0)];
}

/** The quick tuck of a key or a flick: under the pile to the left or, from the first pile, to the right. @param {Piles} piles @param {number} card @returns {CardMove} */
export function quickTuck(piles, card) {
  const home = pileOf(piles, card);
  const [top] = piles[home - 1] ?? piles[home + 1] ?? piles[home];
  return ["tuck", card, cardOf(top)];
}

/** Make a card pile number `index`, from 0, or else the last. @param {Piles} piles @param {number} card @param {number} index @returns {CardMove} */
export function placeAt(piles, card, index) {
  const others = piles.flatMap((pile) => pile.map(cardOf).find((other) => other !== card) ?? []);
  return ["place", card, others[index] ?? 0];
}

/** A Tornado card: Pedro's colour, or its faces from the centre out and the index of the one in the sombrero. @param {string} card */
export function parseTornado(card) {
  const pedro = card.startsWith("pedro:") ? card.slice("pedro:".length) : null;
  const images = pedro ? [] : card.split(" ");
  return {
    pedro,
    faces: images.map((image) => image.replace("^", "")),
    hatted: images.findIndex((image) => image.endsWith("^")),
  };
}

/** @type {Record<Spice, (faces: string[], hatted: number) => string[]>} */
const READINGS = {
  hand: (faces) => faces,
  sombrero: (faces, hatted) => faces.map((face, index) => (index === hatted ? otherSide(face) : face)),
  reverse: (faces) => [...faces].reverse(),
};

/** The top faces that a card asks for. @param {Pick<Reveal, "card" | "spice">} reveal */
export function sequenceOf({ card, spice }) {
  const { pedro, faces, hatted } = parseTornado(card);
  if (pedro) return RAPIDO.map(([, picture]) => picture).filter((picture) => COLOUR_OF[picture] === pedro);
  return spice ? READINGS[spice](faces, hatted) : faces;
}

/**
 * Whether a layout answers a card. It only settles what a doubtful press meant: the server judges every hand.
 * @param {string} layout @param {Pick<Reveal, "card" | "spice">} reveal
 */
export const isRight = (layout, reveal) =>
  `${parseLayout(layout).map(([top]) => top)}` === `${sequenceOf(reveal)}`;
