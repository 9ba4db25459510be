/** Starts the page, and shows the screen that the address names. */

import { ROOT } from "./api.js";
import { closeDialogs } from "./dialog.js";
import { h } from "./dom.js";
import { loadLanguage } from "./language.js";
import { prefs } from "./prefs.js";
import { currentRoute } from "./routes.js";
import { followAppearance } from "./screens/appearance.js";
import { showHome } from "./screens/home.js";
import { showNotice } from "./screens/notice.js";

/** @import {Route} from "./routes.js" */
/** @typedef {(root: HTMLElement, route: Route) => unknown} Page It may return, or promise, a function that closes it. */

/** @type {Promise<unknown>} */
let closing = Promise.resolve();

/** @param {Route} route */
const inRoom = ({ page }) => page === "room" || page === "table";

/** @param {Route} route @returns {Promise<Page>} */
async function pageFor(route) {
  if (route.page === "home") return showHome;
  if (inRoom(route)) return (await import("./screens/room.js")).loadRoom();
  return (await import("./solo/pages.js")).showPage;
}

function show() {
  const route = currentRoute();
  // A failed import is remembered until a reload, and the likely cause is a new release or a lost connection.
  const loading = pageFor(route).catch(() => /** @type {Page} */ ((root) => showNotice(root, "offline")));
  const root = h("main", { tabindex: -1 });
  closing = Promise.all([loading, closing]).then(async ([page, close]) => {
    if (typeof close === "function") close();
    closeDialogs();
    document.querySelector("main")?.replaceWith(root);
    document.title = "Tornaloco";
    if (!inRoom(route)) document.body.dataset.phase = "home";
    scrollTo(0, 0);
    root.focus({ preventScroll: true });
    return Promise.resolve(page(root, route)).catch(reportError);
  });
}

// The base is relative, and must not move when the address does.
document.querySelector("base")?.setAttribute("href", ROOT);
followAppearance();
await loadLanguage();
addEventListener("popstate", show);
prefs.watch((name) => {
  // Home and the room redraw themselves; the other pages start again.
  const route = currentRoute();
  if (name === "language" && route.page !== "home" && !inRoom(route)) show();
});
show();
