/** Line icons in the colour of the text round them, on a grid of 24. */

import { line, oval, picture } from "./paper.js";

const RING = oval(12, 12, 9.5);
const SPEAKER = "M3 9v6h4l5 4V5L7 9Z";
const PADLOCK = "M5 11h14v10H5ZM12 15v2M8 11V7";
const TRAY = "M4 16v4h16v-4";

/** @type {Record<string, string>} */
const ICONS = {
  back: "M20 12H4m7-7-7 7 7 7",
  bolt: "M13 2 4 14h7l-1 8 10-12h-7Z",
  book: "M12 6Q8 3 3 4v14q5-1 9 2 4-3 9-2V4q-5-1-9 2v14",
  bot: "M4 8h16v12H4ZM12 8V3M9 13v2m6-2v2M1 13v2m22-2v2",
  calendar: "M4 5h16v16H4ZM4 10h16M8 3v4m8-4v4",
  camera: `M3 7h4l2-3h6l2 3h4v13H3Z${oval(12, 13, 3.5)}`,
  cards: `${oval(9, 10, 6.5)}M19 9A6.5 6.5 0 1 1 10 19.5`,
  chart: "M3 3v18h18M7 15l4-5 4 3 5-7",
  check: "M4 13l5 6L20 6",
  chili: "M13 8c2-3 7-2 7 2 0 7-9 13-17 9q8-2 10-11M17 6q1-3-2-4",
  clock: `${RING}M12 7v5l3 3`,
  close: "M5 5l14 14M19 5 5 19",
  copy: "M9 9h12v12H9ZM5 15H3V3h12v2",
  crown: "M5 19 3 7l5 4 4-7 4 7 5-4-2 12Z",
  down: "M5 9l7 7 7-7",
  download: `${TRAY}M12 3v12m-5-5 5 5 5-5`,
  edit: "M4 20l1-5L16 4l4 4L9 19Z",
  expand: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  eye: `M2 12C7 3 17 3 22 12 17 21 7 21 2 12${oval(12, 12, 2.5)}`,
  finger: "M9 14V4c0-2.5 3.5-2.5 3.5 0v6l6 1.5q2 .5 1.5 3L18.5 22h-8L4 15c0-2 2.5-3 5-1",
  flag: "M5 22V3h15l-4 5 4 5H5",
  flame: "M12 2c1 5 7 7 7 13A7 7 0 0 1 5 15q0-3 2-5l2 2q0-6 3-10",
  ghost: "M4 21V11a8 8 0 0 1 16 0v10l-4-3-4 3-4-3ZM9 10v2m6-2v2",
  globe: `${RING}${oval(12, 12, 4, 9.5)}M3 12h18`,
  help: `${RING}M9 9.5c0-4 6-4 6 0 0 2-3 2-3 4m0 3.5h0`,
  home: "M4 10l8-7 8 7v11h-5v-7H9v7H4Z",
  info: `${RING}M12 11v6m0-9.5h0`,
  keyboard: "M2 5h20v14H2ZM6 10h0m4 0h0m4 0h0m4 0h0M8 15h8",
  leave: "M10 4H4v16h6m-1-8h12m-5-5 5 5-5 5",
  link: "M9 15l6-6M11 6c7-8 15 0 7 7M13 18c-7 8-15 0-7-7",
  lock: `${PADLOCK}a4 4 0 0 1 8 0v4`,
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  moon: "M20 15A9 9 0 1 1 10 3c-2 8 3 13 10 12",
  more: oval(5, 12, 1) + oval(12, 12, 1) + oval(19, 12, 1),
  music: `M9 18V5l11-2v13${oval(6, 18, 3)}${oval(17, 16, 3)}`,
  muted: `${SPEAKER}M16 9l6 6m0-6-6 6`,
  next: "M4 12h16m-7-7 7 7-7 7",
  offline: "M2 9q10-8 20 0M6 14q6-5 12 0m-6 5h0M4 3l16 18",
  pause: "M7 5v14h1V5Zm9 0v14h1V5Z",
  phone: "M6 2h12v20H6Zm5 16h2",
  play: "M7 4v16l13-8Z",
  plus: "M5 12h14m-7-7v14",
  qr: "M3 3h7v7H3Zm11 0h7v7h-7ZM3 14h7v7H3Zm11 0h3v4h4v3m-7 0h2m5-7h0",
  replay: "M4 9a8.5 8.5 0 1 1 0 6M3 3v6h6",
  settings: `M3 7h3m6 0h9M3 17h9m6 0h3${oval(9, 7, 3)}${oval(15, 17, 3)}`,
  share: "M8 10H5v11h14V10h-3m-4 5V2M8 6l4-4 4 4",
  shuffle: "M3 7c9 0 6 10 18 10M3 17C12 17 9 7 21 7m-3-4 4 4-4 3m0 4 4 3-4 4",
  signal: "M2 9q10-8 20 0M6 14q6-5 12 0m-6 5h0",
  "skip-back": "M19 5v14L9 12ZM5 5v14",
  "skip-next": "M5 5v14l10-7Zm14 0v14",
  slow: "M3 16a7.5 8 0 0 1 15 0ZM6 16v3m9-3v3m3-5c5 1 5-5 1-4",
  smile: `${RING}M8 14q4 5 8 0M9 9v1m6-1v1`,
  sound: `${SPEAKER}M16 9q2 3 0 6m3-9q5 6 0 12`,
  speech: "M3 4h18v13H11l-5 4v-4H3Zm5 5h8m-8 4h5",
  star: "M12 2l3 7 7 .5-5.5 5L18 21l-6-3.5L6 21l1.5-6.5L2 9.5 9 9Z",
  sun: `${oval(12, 12, 4)}M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1 1m12 12 1 1M5 19l1-1M18 6l1-1`,
  tablet: "M2 5h20v14H2Zm16 6v2",
  target: RING + oval(12, 12, 5) + oval(12, 12, 0.5),
  timer: `${oval(12, 14, 8)}M12 14l3-3M9 2h6m-3 0v4`,
  trail: "M4 21h12c5 0 5-6 0-6H8C3 15 3 9 8 9h8V2l5 2-5 2",
  trash: "M3 6h18M9 6V3h6v3M5 6l1 15h12l1-15m-9 5v5m4-5v5",
  trophy: "M7 3h10v7A5 5 0 0 1 7 10ZM7 5H3q0 6 4 6m10-6h4q0 6-4 6m-5 4v6m-4 0h8",
  tv: "M2 4h20v13H2Zm6 17h8",
  unlock: `${PADLOCK}a4 4 0 0 1 7.5-2`,
  up: "M5 15l7-7 7 7",
  upload: `${TRAY}M12 15V3M7 8l5-5 5 5`,
  user: `${oval(12, 7, 4)}M4 21c0-9 16-9 16 0`,
  users: `${oval(9, 8, 3.5)}M2 20c0-7 14-7 14 0M16 4.5c4 1 4 6 0 7m3 4q3 1 3 4.5`,
  warning: "M12 3 2 21h20Zm0 7v4m0 3.5h0",
};

export const ICON_NAMES = Object.keys(ICONS);

/** @param {string} name */
export function drawIcon(name) {
  return picture(line(ICONS[name], 2.3, "currentColor"), "0 0 24 24", "icon");
}
