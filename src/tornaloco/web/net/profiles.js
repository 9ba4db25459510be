/** Keeps this device's profiles in step with the host, whose cookie brings them back to a browser that has lost them. */

import { canBeSeen, STAND_IN_NAMES } from "../browser/identity.js";
import { prefs } from "../browser/prefs.js";
import {
  addProfile,
  allProfiles,
  changeProfile,
  dropProfile,
  playerKey,
  profileOf,
  useProfile,
} from "../browser/profiles.js";
import { BOT_LEVELS, FREE_AVATARS, MAX_LESSONS, MAX_NAME_CHARS, MAX_PROFILES, PACES } from "./constants.js";
import { requestAs } from "./host.js";

/** @import {Profile} from "../browser/prefs.js" */
/** @import {DeviceProfiles, MemberView, ProfileView, SaveProfile} from "./protocol.js" */

const SAVE_AFTER_MS = 300;

/** What the host last said. */
export const told = {
  /** By key. @type {Map<string, ProfileView>} */
  views: new Map(),
  /** @type {DeviceProfiles["household"]} */
  household: "none",
  ownComputer: false,
  /** Its date. */
  today: "",
  /** When, on the page's clock. */
  at: 0,
};

/** It has a "change" after each answer. */
export const hostNews = new EventTarget();

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** One at a time, so that an old answer never undoes a newer change. @template T @param {() => Promise<T>} step */
export function inTurn(step) {
  const done = queue.then(step);
  queue = done.catch(() => {});
  return done;
}

/** @param {Profile} profile */
export function detailsOf({ nickname, avatar, learned, relaxed, botLevel, pace }) {
  return {
    name: nickname.trim(),
    avatar: STAND_IN_NAMES[avatar] ? avatar : null,
    lessons: learned.slice(-MAX_LESSONS),
    relaxed,
    bot_level: BOT_LEVELS.find((level) => level === botLevel) ?? /** @type {const} */ ("matched"),
    pace: PACES.find((each) => each === pace) ?? "grown_up",
  };
}

/** What has been changed here since the host last had them. @param {Profile} profile @returns {SaveProfile} */
function changesIn(profile) {
  const details = Object.entries(detailsOf(profile));
  return Object.fromEntries(
    details.filter(([name, it]) => JSON.stringify(it) !== JSON.stringify(profile.agreed[name])),
  );
}

/** @param {Profile} profile */
const isChanged = (profile) => Object.keys(changesIn(profile)).length > 0;

/** Older releases kept none, so it may have to be made up. @param {Pick<MemberView, "id" | "name" | "avatar">} player */
export function avatarOf({ id, name, avatar }) {
  const standIn = STAND_IN_NAMES.indexOf(name);
  return avatar ?? (standIn < 0 ? Number.parseInt(id.slice(0, 4), 16) % FREE_AVATARS : standIn);
}

/** Kept here, so that the home page has it before any host has answered. @param {string} key @param {ProfileView} view */
const takeStanding = (key, { stars, streak, clubs }) =>
  changeProfile(key, { stars, streak: { ...streak }, clubs });

/** @param {string} key @param {ProfileView} view @param {SaveProfile} unsent What is newer here. */
function takeDetails(key, { id, details }, unsent) {
  const avatar = details.avatar ?? avatarOf({ id, ...details });
  const agreed = { ...details, avatar };
  changeProfile(key, {
    nickname: unsent.name === undefined ? details.name : profileOf(key)?.nickname,
    avatar: unsent.avatar ?? avatar,
    learned: [...new Set([...details.lessons, ...(unsent.lessons ?? [])])],
    relaxed: unsent.relaxed ?? details.relaxed,
    botLevel: unsent.bot_level ?? details.bot_level,
    pace: unsent.pace ?? details.pace,
    agreed,
  });
}

/**
 * Put a player whom the host knows on this device. Returns their key here, or nothing if the device is full.
 * @param {string} key @param {ProfileView} view
 */
export function takeIn(key, view) {
  const twin = allProfiles().find(
    ({ historyKey }) => historyKey === key || told.views.get(historyKey)?.id === view.id,
  );
  if (!twin && allProfiles().length >= MAX_PROFILES) return undefined;
  const own = twin?.historyKey ?? addProfile({ historyKey: key });
  prefs.set(
    "dropped",
    prefs.get("dropped").filter((other) => other !== own),
  );
  told.views.set(own, view);
  takeStanding(own, view);
  takeDetails(own, view, twin ? changesIn(twin) : {});
  return own;
}

async function recognise() {
  const keys = allProfiles().flatMap(({ historyKey }) => historyKey || []);
  const removed = prefs.get("dropped").slice(0, MAX_PROFILES);
  const answer = await requestAs("", "POST api/device/profiles", { keys, removed });
  if (removed.length) prefs.set("dropped", prefs.get("dropped").slice(removed.length));
  Object.assign(told, {
    views: new Map(),
    household: answer.household,
    ownComputer: answer.own_computer,
    today: answer.today,
    at: performance.now(),
  });
  for (const { key, profile: view } of answer.profiles) {
    const profile = profileOf(key);
    if (profile) {
      // They have been joined, on another device.
      if ([...told.views.values()].some(({ id }) => id === view.id)) dropProfile(key);
      else told.views.set(key, view);
      takeStanding(key, view);
      if (view.saved) takeDetails(key, view, changesIn(profile));
    } else if (!keys.includes(key)) {
      const own = takeIn(key, view);
      if (own && !prefs.get("historyKey") && !prefs.get("nickname")) useProfile(own);
    }
  }
  hostNews.dispatchEvent(new Event("change"));
}

async function save() {
  for (const profile of allProfiles()) {
    const [key, details] = [profile.historyKey, detailsOf(profile)];
    // Until the host has answered, its copy may be the later one.
    const isMissing = told.at > 0 && !told.views.get(key)?.saved;
    if (!key || !(isMissing || isChanged(profile))) continue;
    const changes = isMissing ? details : changesIn(profile);
    // It would be refused, and the rest with it. A room says why.
    const isBad = details.name && (!canBeSeen(details.name) || [...details.name].length > MAX_NAME_CHARS);
    const view = await requestAs(key, "PUT api/profile", isBad ? { ...changes, name: null } : changes);
    told.views.set(key, view);
    changeProfile(key, { agreed: details });
  }
}

/** Ask the host what it knows, and tell it what has changed here. */
export const syncProfiles = () => inTurn(recognise).then(() => inTurn(save));

/** From now on, every change reaches the host by itself. One that is lost goes with the next, or the next visit. */
export function keepInStep() {
  const keysNow = () => `${allProfiles().map(({ historyKey }) => historyKey)}`;
  let [timer, keysSent] = [0, keysNow()];

  async function catchUp() {
    const keys = keysNow();
    await (keys === keysSent ? inTurn(save) : syncProfiles());
    keysSent = keys;
  }

  function follow() {
    if (prefs.get("nickname").trim()) playerKey();
    const isDue = keysNow() !== keysSent || allProfiles().some((it) => it.historyKey && isChanged(it));
    clearTimeout(timer);
    if (isDue) timer = setTimeout(() => catchUp().catch(() => {}), SAVE_AFTER_MS);
  }

  prefs.watch(follow);
  const recognised = inTurn(recognise).catch(() => (keysSent = "unknown"));
  recognised.then(() => inTurn(save)).catch(() => {});
  return recognised;
}
