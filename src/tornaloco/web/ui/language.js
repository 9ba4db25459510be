import { language } from "../browser/language.js";
import { fetchWords } from "../browser/parts.js";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc]/;

/** @type {Record<string, string>} */
let strings = {};
let wanted = "";
let wantsMore = false;

/** It says whether the words are in use, which they are not if others were asked for meanwhile. */
export async function loadLanguage(code = language()) {
  wanted = code;
  const words = await fetchWords(code);
  const more = wantsMore && (await fetchWords(`${code}-more`));
  if (code !== wanted) return false;
  strings = { ...words, ...more };
  document.documentElement.lang = code;
  return true;
}

/** Those that page/words.py keeps back for later. From then on they come with every language. */
export async function loadMoreWords() {
  wantsMore = true;
  const code = document.documentElement.lang;
  const more = await fetchWords(`${code}-more`);
  if (code === document.documentElement.lang) Object.assign(strings, more);
  else await loadMoreWords();
}

/** @template T @param {Promise<T>} part One that shows them. */
export const withMoreWords = async (part) => (await Promise.all([part, loadMoreWords()]))[0];

/**
 * The text for `key`, with its `{slots}` filled. With a `count` of one, `KEY.one` is used where it exists.
 * @param {string} key @param {Record<string, string | number>} [values]
 */
export function t(key, values = {}) {
  const plural = "count" in values && new Intl.PluralRules(language()).select(Number(values.count));
  const text = strings[`${key}.${plural}`] ?? strings[key];
  if (text === undefined) console.error(`No translation for ${key}`);
  return (text ?? key).replace(/\{(\w+)\}/g, (_, slot) => isolate(String(values[slot])));
}

/** Keep a right-to-left nickname from reordering the sentence round it. @param {string} text */
function isolate(text) {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** A failed request or a refusal, in the player's language. @param {unknown} error */
export function explain(error) {
  const { reason, slots } = /** @type {{reason?: string, slots?: Record<string, string>}} */ (error ?? {});
  return t(`reason.${reason}` in strings ? `reason.${reason}` : "reason.unknown", slots);
}

/** A duration such as "1.31 s". @param {number} ms */
export function seconds(ms, digits = 2) {
  const places = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return `${(ms / 1000).toLocaleString(language(), places)}\u00a0s`;
}

/** Names as "Ana, Bo and Cy". @param {string[]} names */
export function list(names) {
  return new Intl.ListFormat(language()).format(names.map(isolate));
}
