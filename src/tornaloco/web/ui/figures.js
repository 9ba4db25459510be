/** Numbers and dates, in the player's language. */

import { language } from "../browser/language.js";
import { seconds } from "./language.js";

export const NO_FIGURE = "–";

/** @param {number | null} ms */
export const secondsIfAny = (ms, digits = 2) => (ms === null ? NO_FIGURE : seconds(ms, digits));

/** @param {number} value */
export const count = (value) => value.toLocaleString(language());

/** @param {number | null} share */
export function percent(share) {
  return share === null ? NO_FIGURE : share.toLocaleString(language(), { style: "percent" });
}

/** One language writes its dates differently from country to country. */
const dateLocale = () => navigator.languages.find((tag) => tag.startsWith(`${language()}-`)) ?? language();

/**
 * The server's date, which must not shift with this device's time zone.
 * @param {string} isoDate @param {Intl.DateTimeFormatOptions} style
 */
export function dayInWords(isoDate, style = { weekday: "long", day: "numeric", month: "long" }) {
  return new Date(isoDate).toLocaleDateString(dateLocale(), { ...style, timeZone: "UTC" });
}

/** @param {number} epochSeconds @param {Intl.DateTimeFormatOptions} style */
export function momentInWords(epochSeconds, style = { dateStyle: "medium", timeStyle: "short" }) {
  return new Date(epochSeconds * 1000).toLocaleString(dateLocale(), style);
}

/** "in 5 hours", or "in 12 minutes". @param {number} waitSeconds */
export function fromNow(waitSeconds) {
  const minutes = Math.ceil(waitSeconds / 60);
  const words = new Intl.RelativeTimeFormat(language());
  return minutes > 90 ? words.format(Math.round(minutes / 60), "hour") : words.format(minutes, "minute");
}
