import { svg } from "../dom.js";

const INK = "#2b1438";

/** A paper ghost in a hurry, with a hem cut like bunting. */
export function drawGhost() {
  const outline = { stroke: INK, "stroke-width": 3.5, "stroke-linejoin": "round", "stroke-linecap": "round" };
  return svg(
    "svg",
    { class: "art", viewBox: "0 0 100 100", "aria-hidden": true },
    svg("path", { ...outline, fill: "none", stroke: "#bfa0ff", d: "M5 36h12M2 50h11M4 64h6" }),
    svg("path", {
      ...outline,
      fill: "#fffaf0",
      d: "M26 40C28 19 42 7 60 8s32 15 30 36c-1 16-3 32-8 48l-11-9-11 10-10-11-12 9-8-12-15 5c6-13 9-29 11-44z",
    }),
    svg("path", { fill: "#5fd6cf", d: "M33 67l5-5 4 6-5 5zM49 70l5-5 4 6-5 5zM65 71l5-5 4 6-5 5z" }),
    svg("circle", { fill: "#ff8fbf", cx: 43, cy: 48, r: 5 }),
    svg("circle", { fill: "#ff8fbf", cx: 81, cy: 49, r: 4.5 }),
    svg("ellipse", { fill: INK, cx: 51, cy: 37, rx: 4.5, ry: 6.5 }),
    svg("ellipse", { fill: INK, cx: 74, cy: 38, rx: 4.5, ry: 6.5 }),
    svg("path", { ...outline, fill: "#d4126b", d: "M55 49c3 10 13 10 15 0z" }),
  );
}
