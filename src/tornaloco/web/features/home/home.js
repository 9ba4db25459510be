import { drawFace } from "../../art/faces.js";
import { drawIcon } from "../../art/icons.js";
import { drawLogo } from "../../art/logo.js";
import { drawPedro } from "../../art/pedro.js";
import { insist, isLost } from "../../browser/download.js";
import { isPocket } from "../../browser/edition.js";
import { prefs } from "../../browser/prefs.js";
import { detailsButton, presetPicker } from "../../house-rules/presets.js";
import { rememberedRules, rememberRules } from "../../house-rules/table.js";
import { BOT_LEVELS } from "../../net/constants.js";
import { RequestError, request } from "../../net/host.js";
import { hostNews, syncProfiles, told } from "../../net/profiles.js";
import { codeBox } from "../../room/code-box.js";
import { botLevel, joinRoom, placeOf, rememberRoom, startRoom } from "../../room/enter.js";
import { attempt, button } from "../../ui/controls.js";
import { h, keep, render } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { nicknameField } from "../../ui/nickname.js";
import { profilePicker } from "../../ui/profile-picker.js";
import {
  helpButtons,
  linkTo,
  needsServer,
  playersLink,
  settingsButton,
  tutorialOffer,
} from "../../ui/top-bar.js";

/** @import {Ruleset} from "../../net/protocol.js" */

const HERO_FACES = ["chicken", "cactus", "skull", "chili"];
const FRESH_MS = 1000;

/** @param {HTMLElement} root */
export function showHome(root) {
  /** The room in which the host has said that we still have a place. */
  let confirmed = "";
  const latest = () => prefs.get("rooms").at(-1);

  function draw() {
    const path = latest();
    render(root, home(path && wayBack(path, path === confirmed)));
  }

  async function ask() {
    const path = latest();
    if (!path || path === confirmed) return;
    const hasPlace = await insist(
      () => stillOurs(placeOf(path)),
      () => root.isConnected,
    );
    if (path !== latest()) return;
    if (hasPlace) confirmed = path;
    if (hasPlace !== false) return draw();
    rememberRoom(placeOf(path), false);
    await ask();
  }

  draw();
  ask();
  // The page has just asked, as it started.
  if (!isPocket && told.views.size && performance.now() > told.at + FRESH_MS) syncProfiles().catch(() => {});
  hostNews.addEventListener("change", draw);
  const stopWatching = prefs.watch((name) => {
    draw();
    if (name === "others") ask();
  });
  return () => {
    stopWatching();
    hostNews.removeEventListener("change", draw);
  };
}

/** Undefined if the host cannot say. @param {import("../../room/enter.js").Place} place */
async function stillOurs({ code, table }) {
  try {
    return (await request("GET api/rooms/{code}/seat", code)).seated || table;
  } catch (error) {
    if (isLost(error)) throw error;
    return error instanceof RequestError && error.reason === "no_room" ? false : undefined;
  }
}

/** It has its space from the start, so that nothing moves when it shows. @param {string} path @param {boolean} confirmed */
function wayBack(path, confirmed) {
  return button("next", t("home.way_back", { code: placeOf(path).code }), {
    look: `secondary way-back ${confirmed ? "" : "unconfirmed"}`,
    "data-action": "way-back",
    ...linkTo(path),
  });
}

/** @param {import("../../ui/dom.js").Child} back */
function home(back) {
  const [rules, picker] = [rememberedRules(), profilePicker()];
  return h(
    "div",
    { class: "home" },
    h("div", { class: "home-tools" }, helpButtons(rules), settingsButton()),
    h(
      "header",
      { class: picker ? "hero shared" : "hero" },
      keep("hero", hero),
      picker || h("p", null, t("home.tagline")),
      answersNews() || tutorialOffer(rules),
    ),
    h("div", { class: "home-ways" }, back, playNow(rules), withFriends(), moreWays()),
    h("footer", null, t("home.credit")),
  );
}

/** It comes late, so it takes another button's place and nothing moves. */
function answersNews() {
  const count = told.views.get(prefs.get("historyKey"))?.answers ?? 0;
  const attrs = { look: "accent", "data-answers": count, ...linkTo("#/solo") };
  return count > 0 && button("ghost", t("answers.news", { count }), attrs);
}

function hero() {
  const cards = HERO_FACES.map((face) => h("span", { class: "hero-card" }, drawFace(face)));
  return [
    h(
      "div",
      { class: "hero-art" },
      cards.slice(0, 2),
      h("span", { class: "hero-pedro" }, drawPedro()),
      cards.slice(2),
    ),
    h("h1", null, drawLogo(), h("span", { class: "sr-only" }, "Tornaloco")),
  ];
}

/** Whoever has typed a room's code means to join, whichever field they finish in. @param {KeyboardEvent} event */
function joinOnEnter(event) {
  const code = /** @type {HTMLInputElement} */ (document.querySelector(".home-join input"));
  const submits = event.key === "Enter" && !event.isComposing && event.target instanceof HTMLInputElement;
  if (!submits || event.defaultPrevented || !code.value.trim()) return;
  event.preventDefault();
  code.form?.querySelector("button")?.click();
}

/** @param {Ruleset} rules */
function playNow(rules) {
  const onsubmit = attempt(() => {
    /** @type {import("../../net/outbox.js").Draft} */
    const bot = { type: "add_bot", level: botLevel() };
    return startRoom({ inputs: [bot, bot, { type: "start" }] });
  });
  return h(
    "form",
    { class: "panel stack", onsubmit, onkeydown: joinOnEnter },
    nicknameField({ beside: playersLink() }),
    h(
      "fieldset",
      { class: "choices" },
      h("legend", { class: "sr-only" }, t("bot.level")),
      BOT_LEVELS.map(level),
    ),
    button("play", t("home.solo"), { look: "primary big", type: "submit", "data-action": "solo" }),
    // Between the two buttons, since they count for a new room too.
    presetPicker("preset", rules, rememberRules),
    detailsButton(rules, async () =>
      (await import("../../house-rules/details.js")).openHouseRules(rules, rememberRules),
    ),
  );
}

/** @param {import("../../net/protocol.js").Level} name @param {number} rank */
function level(name, rank) {
  const onchange = () => prefs.set("botLevel", name);
  return h(
    "label",
    null,
    h("input", { type: "radio", name: "level", value: name, checked: name === botLevel(), onchange }),
    h(
      "span",
      { class: "level-heat" },
      Array.from({ length: rank + 1 }, () => drawIcon("bolt")),
    ),
    h("span", null, t(`bot.${name}`)),
  );
}

function withFriends() {
  return h(
    "div",
    { class: "panel stack" },
    button("users", t("home.create"), {
      look: "secondary big",
      "data-action": "create",
      onclick: attempt(() => startRoom()),
    }),
    codeBox(joinRoom),
  );
}

function moreWays() {
  const openOneDevice = attempt(async () => (await import("../../room/guests.js")).openOneDevice());
  const openTable = isPocket ? needsServer("rooms") : attempt(() => startRoom({ table: true }));
  return h(
    "nav",
    { class: "tiles", "aria-label": t("home.more") },
    button("tablet", t("home.one_device"), { "data-action": "one-device", onclick: openOneDevice }),
    button("tv", t("home.table"), { "data-action": "table", onclick: openTable }),
    button("timer", t("home.practice"), linkTo("#/solo")),
    button("chart", t("home.progress"), linkTo("#/progress")),
  );
}
