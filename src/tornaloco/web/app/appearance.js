import { prefs } from "../browser/prefs.js";

/** Keep the page's theme and handedness in step with the player's settings and the system's. */
export function followAppearance() {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const page = document.documentElement;

  function apply() {
    const theme = prefs.get("theme");
    page.dataset.theme = theme === "dark" || (theme !== "light" && systemIsDark.matches) ? "dark" : "light";
    page.toggleAttribute("data-left-handed", prefs.get("leftHanded"));
    const colour = getComputedStyle(document.body).backgroundColor;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  }

  systemIsDark.addEventListener("change", apply);
  prefs.watch((name) => (name === "theme" || name === "leftHanded") && apply());
  apply();
}
