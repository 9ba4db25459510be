/** The finger, for a player who cannot read which control comes next. */

import { FINGER } from "../art/finger.js";
import { cssImage } from "../art/paper.js";
import "./pointing.css";

document.documentElement.style.setProperty("--finger", cssImage(FINGER, "-18 -6 82 88"));

/** The attribute of a control that the finger points at. */
export const POINTED = "data-pointed";
