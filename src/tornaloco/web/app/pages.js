/** The pages outside a room that draw on a player's history. */

import { button } from "../ui/controls.js";
import { h, loadCss } from "../ui/dom.js";
import { explain, t } from "../ui/language.js";
import { notice, pageButton } from "../ui/panels.js";
import { topBar } from "../ui/top-bar.js";

/** @import {Route} from "../browser/routes.js" */

/** @import {Content} from "../ui/panels.js" */

/** @type {Partial<Record<Route["page"], {sheet: string, load: () => Promise<Content>}>>} */
const PAGES = {
  solo: {
    sheet: "features/solo/hub.css",
    load: async () => (await import("../features/solo/hub.js")).hubPage,
  },
  challenge: {
    sheet: "features/solo/hub.css",
    load: async () => (await import("../features/solo/challenge.js")).challengePage,
  },
  game: {
    sheet: "features/replay/replay.css",
    load: async () => (await import("../features/replay/replay.js")).replayPage,
  },
  replay: {
    sheet: "features/replay/replay.css",
    load: async () => (await import("../features/replay/open-file.js")).openFilePage,
  },
  progress: {
    sheet: "features/progress/progress.css",
    load: async () => (await import("../features/progress/progress.js")).progressPage,
  },
  move: {
    sheet: "features/progress/progress.css",
    load: async () => (await import("../features/progress/transfer.js")).movePage,
  },
};

/** Returns what to call on leaving. @param {HTMLElement} root @param {Route} route */
export async function showPage(root, route) {
  const page = PAGES[route.page];
  if (!page) throw new Error(`${route.page} is not a history page`);
  const [draw] = await Promise.all([page.load(), loadCss("ui/panels.css"), loadCss(page.sheet)]);
  const body = h("div");
  let showing = new AbortController();

  async function refresh() {
    showing.abort();
    showing = new AbortController();
    const left = showing.signal;
    const content = await draw({ id: route.id, left, refresh }).catch((error) => failure(error, refresh));
    if (!left.aborted) body.replaceChildren(content);
  }

  root.append(h("div", { class: "solo-page" }, topBar(t(`solo.title.${route.page}`)), body));
  await refresh();
  return () => showing.abort();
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
