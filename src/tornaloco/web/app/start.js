/** The document carries this, so it runs whatever else is lost. It fetches the rest, and says so meanwhile. */

import { insist } from "../browser/download.js";
import { isPocket, meta } from "../browser/edition.js";
import { language } from "../browser/language.js";
import { fetchPart, fetchWords } from "../browser/parts.js";
import { keepInStep } from "../net/profiles.js";
import { HELP_AFTER_MS } from "./patience.js";
import "./connecting.css";

/** Show one of the document's own notices. @param {string} id */
function say(id) {
  const notice = /** @type {HTMLElement} */ (document.getElementById(id));
  for (const text of notice.querySelectorAll("p")) text.hidden = text.lang !== language();
  notice.hidden = false;
  setTimeout(() => notice.querySelector(".connecting-help")?.removeAttribute("hidden"), HELP_AFTER_MS);
}

async function start() {
  if (isPocket && location.protocol === "file:") return say("from-file");
  // On a later visit the engine is stored, and is slower to start than all the rest, so it goes first.
  const engine =
    isPocket && navigator.serviceWorker?.controller && insist(() => import("../pocket/launch.js"));
  // All at once: one after another, each would cost a round trip. Whoever needs one asks again.
  const soonNeeded = ["app/main.js", ...(meta("parts").match(/\S+/g) ?? [])];
  Promise.allSettled([...soonNeeded.map(fetchPart), fetchWords(language())]);
  const recognised = isPocket ? undefined : keepInStep();
  say("connecting");
  if (engine) await (await engine).launch();
  await (await insist(() => import("./main.js"))).startPage(recognised);
}

if (!document.documentElement.hasAttribute("data-too-old")) start();
