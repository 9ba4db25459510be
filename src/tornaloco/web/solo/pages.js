/** The pages outside a room that draw on a player's history. */

import { h, loadCss } from "../dom.js";
import { explain, t } from "../language.js";
import { button } from "../screens/controls.js";
import { topBar } from "../screens/top_bar.js";
import { notice, pageButton } from "./parts.js";

/** @import {Route} from "../routes.js" */

/**
 * @typedef {object} Visit
 * @property {string} id The route's.
 * @property {AbortSignal} left Fires when the page is left or drawn again.
 * @property {() => Promise<void>} refresh
 */

/** @typedef {(visit: Visit) => Promise<HTMLElement>} Page */

/** @type {Partial<Record<Route["page"], {sheet: string, load: () => Promise<Page>}>>} */
const PAGES = {
  solo: { sheet: "solo-hub", load: async () => (await import("./hub.js")).hubPage },
  challenge: { sheet: "solo-hub", load: async () => (await import("./challenge.js")).challengePage },
  game: { sheet: "solo-replay", load: async () => (await import("./replay.js")).replayPage },
  replay: { sheet: "solo-replay", load: async () => (await import("./open_file.js")).openFilePage },
  progress: { sheet: "solo-progress", load: async () => (await import("./progress.js")).progressPage },
  move: { sheet: "solo-progress", load: async () => (await import("./move.js")).movePage },
};

/** Returns what to call on leaving. @param {HTMLElement} root @param {Route} route */
export async function showPage(root, route) {
  const page = PAGES[route.page];
  if (!page) throw new Error(`${route.page} is not a history page`);
  const [draw] = await Promise.all([page.load(), loadCss("solo"), loadCss(page.sheet)]);
  const body = h("div");
  let visit = new AbortController();

  async function refresh() {
    visit.abort();
    visit = new AbortController();
    const left = visit.signal;
    const content = await draw({ id: route.id, left, refresh }).catch((error) => failure(error, refresh));
    if (!left.aborted) body.replaceChildren(content);
  }

  root.append(h("div", { class: "solo-page" }, topBar(t(`solo.title.${route.page}`)), body));
  await refresh();
  return () => visit.abort();
}

/** @param {Error & {reason?: string}} error @param {() => void} retry */
function failure(error, retry) {
  if (!error.reason) throw error;
  if (error.reason === "daily_locked") {
    return notice("happy", explain(error), pageButton("#/solo", "calendar", t("daily.go"), "primary"));
  }
  const wayOn =
    error.reason === "no_game"
      ? pageButton("#/solo", "bolt", t("solo.title.solo"), "primary")
      : button("replay", t("notice.retry"), { look: "primary", onclick: retry });
  return notice("dizzy", explain(error), wayOn);
}
