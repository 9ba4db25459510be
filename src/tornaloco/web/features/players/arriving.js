/** A profile comes to this device, where its player may have begun another meanwhile. */

import { isSameName, nameOf, nickname } from "../../browser/identity.js";
import { allProfiles, dropProfile, playerKey, profileOf, useProfile } from "../../browser/profiles.js";
import { requestAs } from "../../net/host.js";
import { inTurn, syncProfiles, takeIn, told } from "../../net/profiles.js";
import { askFirst } from "../../ui/confirm.js";
import { t } from "../../ui/language.js";
import { tooManyProfiles } from "../../ui/new-player.js";
import { toast } from "../../ui/toast.js";

/** @import {ProfileView} from "../../net/protocol.js" */
/** @typedef {(key: string, view: ProfileView, othersWait?: boolean) => Promise<void>} Arrive */

/** The key of a profile that has not played yet, and only stands in for this player. @param {ProfileView} view */
function standInFor(view) {
  const [{ historyKey, nickname }, ...others] = allProfiles();
  const known = told.views.get(historyKey);
  const isThem = nickname.trim() ? isSameName(nickname.trim(), view.details.name) : !others.length;
  return isThem && known?.blank !== false && known?.id !== view.id ? historyKey : "";
}

/** @param {string} giver @param {string} taker */
async function join(giver, taker) {
  const view = await requestAs(taker, "POST api/profile/merge", { key: giver });
  dropProfile(giver);
  takeIn(taker, view);
}

/** Put them on this device, and to use. @param {string} key @param {ProfileView} view */
export const bringIn = (key, view) =>
  inTurn(async () => {
    const [standIn, own] = [standInFor(view), takeIn(key, view)];
    if (!own) throw tooManyProfiles();
    useProfile(own);
    // It may hold a seat, whose games must be theirs.
    if (standIn && standIn !== own) await join(standIn, own);
  });

/** @param {string} key @param {ProfileView} view @param {() => void} goOn */
export async function welcome(key, view, goOn) {
  await bringIn(key, view);
  toast(t("players.welcome", { name: nickname() }));
  const namesake = allProfiles()
    .slice(1)
    .find((profile) => isSameName(nameOf(profile), nickname()));
  if (namesake) askToJoin(namesake.historyKey, goOn, goOn);
  else goOn();
}

/** Namesakes are told apart by their games. @param {string} key */
function inWords(key) {
  const [profile, count] = [profileOf(key), told.views.get(key)?.games ?? 0];
  return `${profile ? nameOf(profile) : ""} (${t("household.games", { count })})`;
}

/** Whether another profile is to become part of the one in use. @param {string} key @param {() => void} joined @param {() => void} [keptApart] */
export function askToJoin(key, joined, keptApart) {
  let isJoined = false;
  const taker = playerKey();
  async function step() {
    await inTurn(() => join(key, taker));
    isJoined = true;
    toast(t("join_up.done"));
    syncProfiles().catch(() => {});
  }
  const about = t("join_up.about", { other: inWords(key), name: inWords(taker) });
  const words = {
    title: t("join_up.title"),
    about,
    no: t("join_up.no"),
    yes: t("join_up.yes"),
    icon: "link",
  };
  askFirst(words, step, () => (isJoined ? joined() : keptApart?.()));
}
