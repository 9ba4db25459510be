import { drawFace } from "../../art/faces.js";
import { drawIcon } from "../../art/icons.js";
import { drawLogo } from "../../art/logo.js";
import { drawPedro } from "../../art/pedro.js";
import { insist, isLost } from "../../browser/download.js";
import { isPocket } from "../../browser/edition.js";
import { choosePace } from "../../browser/pace.js";
import { prefs } from "../../browser/prefs.js";
import { currentProfile } from "../../browser/profiles.js";
import { presetPicture } from "../../house-rules/presets.js";
import { presetOf, rememberedRules } from "../../house-rules/table.js";
import { RequestError, request } from "../../net/host.js";
import { hostNews, syncProfiles, told } from "../../net/profiles.js";
import { codeBox } from "../../room/code-box.js";
import { joinRoom, placeOf, playBots, rememberRoom, startRoom } from "../../room/enter.js";
import { attempt, button } from "../../ui/controls.js";
import { h, keep, render } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { nicknameField } from "../../ui/nickname.js";
import { pacePicker } from "../../ui/pace-picker.js";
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
const DAY_MS = 86_400_000;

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
  const [rules, picker, clubs] = [rememberedRules(), profilePicker(), prefs.get("clubs")];
  const progress = button("chart", t("home.progress"), { look: "round", ...linkTo("#/progress") });
  return h(
    "div",
    { class: "home" },
    h("div", { class: "home-tools" }, h("span", null, helpButtons(rules)), settingsButton()),
    h("header", { class: picker || clubs.length ? "hero shared" : "hero" }, keep("hero", hero), picker),
    h(
      "div",
      { class: "home-ways" },
      back,
      playNow(rules),
      h("div", { class: "home-paths" }, trail(), todaysDeck()),
      clubs.length > 0 && h("div", { class: "home-clubs" }, clubs.map(clubButton)),
      withFriends(),
    ),
    h(
      "footer",
      null,
      h("div", { class: "cluster" }, answersNews() || tutorialOffer(rules), progress),
      h("p", null, t("home.credit")),
    ),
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
  const openOptions = attempt(async () => (await import("./play-options.js")).openPlayOptions());
  const attrs = { class: "button play-options", type: "button", "data-action": "play-options" };
  const label = `${t("home.options")}: ${t(`preset.${presetOf(rules)}`)}`;
  return h(
    "form",
    { class: "home-play panel", onsubmit: attempt(() => playBots()), onkeydown: joinOnEnter },
    nicknameField({ beside: playersLink() }),
    pacePicker(prefs.get("pace"), (pace) => choosePace(currentProfile(), pace)),
    button("play", t("home.solo"), { look: "primary big", type: "submit", "data-action": "solo" }),
    h(
      "button",
      { ...attrs, "aria-label": label, title: label, onclick: openOptions },
      presetPicture(presetOf(rules)),
      drawIcon("settings"),
    ),
  );
}

/** @param {string} path @param {string} action @param {string} title @param {import("../../ui/dom.js").Child} art @param {import("../../ui/dom.js").Child} standing */
function pathTile(path, action, title, art, standing) {
  const attrs = { class: "button home-path", "data-action": action, ...linkTo(path) };
  return h("a", attrs, h("span", { class: "home-path-art" }, art), h("span", null, title, standing));
}

/** @param {string} icon @param {string} text */
const standing = (icon, text) => h("small", null, drawIcon(icon), " ", text);

function trail() {
  const stars = standing("star", t("trail.stars", { count: prefs.get("stars") }));
  const art = keep("pedro", () => drawPedro());
  return pathTile("#/trail", "trail", t("solo.title.trail"), art, stars);
}

/** A streak lasts until a whole day is missed. */
function todaysDeck() {
  const { day, days } = prefs.get("streak");
  const now = new Date();
  const today = Date.parse(told.today) || Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  const daysAgo = (today - Date.parse(day)) / DAY_MS;
  const streak =
    daysAgo <= 1
      ? standing("flame", t("daily.streak", { count: days }))
      : standing("timer", t("home.and_sprints"));
  return pathTile(
    "#/solo",
    "solo-games",
    t("home.daily"),
    drawIcon(daysAgo <= 0 ? "check" : "calendar"),
    streak,
  );
}

/** @param {{id: string, name: string}} club */
const clubButton = ({ id, name }) =>
  button("flag", name, { look: "accent", "data-action": "open-club", ...linkTo(`#/club/${id}`) });

function withFriends() {
  const openOneDevice = attempt(async () => (await import("../../room/guests.js")).openOneDevice());
  const openTable = isPocket ? needsServer("rooms") : attempt(() => startRoom({ table: true }));
  const openCrowd = isPocket
    ? needsServer("rooms")
    : attempt(() => startRoom({ table: true, mode: "crowd" }));
  const create = { look: "secondary", "data-action": "create", onclick: attempt(() => startRoom()) };
  return h(
    "section",
    { class: "home-friends panel", "aria-label": t("home.friends") },
    h(
      "div",
      { class: "tiles" },
      button("users", t("home.create"), create),
      button("tablet", t("home.one_device"), { "data-action": "one-device", onclick: openOneDevice }),
      button("tv", t("home.table"), { "data-action": "table", onclick: openTable }),
      button("star", t("home.crowd"), { "data-action": "crowd", onclick: openCrowd }),
    ),
    codeBox(joinRoom),
  );
}
