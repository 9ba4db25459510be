/** Cards in words, for a screen reader. */

import { colourOf } from "../art/faces.js";
import { list, t } from "../ui/language.js";
import { parseLayout, parseTornado } from "./moves.js";

/** @param {string} face */
export const faceInWords = (face) => t(`face.${face}`);

/** With its colour, which Pedro asks for. @param {string} face */
export const colouredFaceInWords = (face) =>
  t("words.coloured", { face: faceInWords(face), colour: t(`colour.${colourOf(face)}`) });

/** @param {string} card */
export function cardInWords(card) {
  const { pedro, faces, hatted } = parseTornado(card);
  if (pedro) return t("words.pedro", { colour: t(`colour.${pedro}`) });
  const images = faces
    .map(faceInWords)
    .map((face, index) => (index === hatted ? t("words.hatted", { face }) : face));
  return t("words.spiral", { images: images.join(", ") });
}

/** @param {string} spice */
export const spiceInWords = (spice) => `${t(`spice.${spice}`)}. ${t(`spice.${spice}.effect`)}`;

/** @param {string} layout */
export function rowInWords(layout) {
  return parseLayout(layout)
    .map((pile) => pile.map(faceInWords))
    .map(([top, ...tucked]) => (tucked.length ? t("words.pile", { top, tucked: list(tucked) }) : top))
    .join("; ");
}
