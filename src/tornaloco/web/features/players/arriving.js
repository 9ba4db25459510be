/** A profile comes to this device, where its player may have begun another meanwhile. */

import { nameOf, nickname } from "../../browser/identity.js";
import { allProfiles, dropProfile, playerKey, profileOf, useProfile } from "../../browser/profiles.js";
import { MAX_PROFILES } from "../../net/constants.js";
import { request } from "../../net/host.js";
import { inTurn, syncProfiles, takeIn, told } from "../../net/profiles.js";
import { askFirst } from "../../ui/confirm.js";
import { t } from "../../ui/language.js";
import { isSameName } from "../../ui/new-player.js";
import { toast } from "../../ui/toast.js";

/** @import {ProfileView} from "../../net/protocol.js" */
/** @typedef {(key: string, view: ProfileView) => void} Arrive */

/** Make room for them, where a profile that was never played only stands in their place. @param {ProfileView} view */
function dropStandIn(view) {
  const [{ historyKey, nickname }, ...others] = allProfiles();
  const isBlank = told.views.get(historyKey)?.blank !== false && told.views.get(historyKey)?.id !== view.id;
  const isThem = nickname.trim() ? isSameName(nickname.trim(), view.details.name) : !others.length;
  if (isBlank && isThem) dropProfile(historyKey);
}

/** Put them on this device, and to use. @param {string} key @param {ProfileView} view */
export function bringIn(key, view) {
  dropStandIn(view);
  const own = takeIn(key, view);
  if (!own)
    throw Object.assign(new Error("full"), { reason: "too_many_profiles", slots: { limit: MAX_PROFILES } });
  useProfile(own);
}

/** @param {string} key @param {ProfileView} view @param {() => void} goOn */
export function welcome(key, view, goOn) {
  bringIn(key, view);
  toast(t("players.welcome", { name: nickname() }));
  const namesake = allProfiles()
    .slice(1)
    .find((profile) => isSameName(nameOf(profile), nickname()));
  if (namesake) askToJoin(namesake.historyKey, goOn, goOn);
  else goOn();
}

/** Whether another profile is to become part of the one in use. @param {string} key @param {() => void} joined @param {() => void} [keptApart] */
export function askToJoin(key, joined, keptApart) {
  const other = profileOf(key);
  if (!other) return;
  let isJoined = false;
  async function join() {
    await inTurn(async () => {
      const view = await request("POST api/profile/merge", { key });
      dropProfile(key);
      takeIn(playerKey(), view);
    });
    isJoined = true;
    toast(t("join_up.done"));
    syncProfiles().catch(() => {});
  }
  const about = t("join_up.about", { other: nameOf(other), name: nickname() });
  const words = {
    title: t("join_up.title"),
    about,
    no: t("join_up.no"),
    yes: t("join_up.yes"),
    icon: "link",
  };
  askFirst(words, join, () => (isJoined ? joined() : keptApart?.()));
}
