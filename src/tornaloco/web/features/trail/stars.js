import { INK, picture, piece, star, YELLOW } from "../../art/paper.js";
import { startRoom } from "../../room/enter.js";
import { attempt } from "../../ui/controls.js";
import "./trail.css";

/** @param {boolean} earned */
export const drawStar = (earned = true) =>
  picture(piece(star(5, 22, 45), earned ? YELLOW : `${INK}22`, earned ? 7 : 0), "-50 -52 100 96", "star");

/** A listener that starts a stage. @param {string} stage */
export const plays = (stage, { easier = false, replace = false } = {}) =>
  attempt(() => startRoom({ mode: "trail", stage, easier, replace }));
