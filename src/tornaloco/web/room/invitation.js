/** Finds a room's code in whatever was typed or pasted. The host has the last word on its spelling. */

import { MAX_PACKED_CHARS } from "../net/constants.js";

const LETTER = "[BCDFHJKMNPRSTWX]";
const DIGIT = "[2679]";
const GAP = "[^\\p{L}\\p{N}]";
/** Two letters and a digit, twice. A crowded server's codes go on in the same way. */
const SHORTEST = [LETTER, LETTER, DIGIT, LETTER, LETTER, DIGIT].join(`${GAP}{0,3}`);
const CODE = `${SHORTEST}(?:${GAP}{0,3}${LETTER}{2}${DIGIT}){0,2}(?:\\p{Pd}?${LETTER}{1,2})?(?=${GAP}|$)`;
const CODE_AMONG_WORDS = new RegExp(`(?:^|${GAP})(${CODE})`, "giu");
/** The next line of a message may have stuck to a link. */
const CODE_IN_LINK = new RegExp(`^${GAP}*(${CODE}|${SHORTEST})`, "iu");
const LINK = /(?:^|\/)([rgck])\/+([^\s/?#&]+)(\/+table)?/gi;
const SERVER = /\[[\da-f:.]+\](?::\d+)?|[\p{L}\p{N}][\p{L}\p{N}_.-]*(?::\d+)?(?=\/|$)/iu;
/** It carries its run, so it opens anywhere. The host knows where the run ends. */
const PACKED_CHALLENGE = /#\/c\/\s*([T-Z].*)/s;
/** A shared daily result ends with it. */
const DAILY_LINK = /#\/solo/i;
const LONGEST_CODE = 12;
/** A redirect wraps a link in escapes, and a second wraps that. */
const WRAPPINGS = 3;

/**
 * @typedef {object} Invitation
 * @property {string[]} codes What may be the room's code, likeliest first.
 * @property {string} [page] The path of the replay, challenge, club or daily deck that it leads to instead.
 * @property {boolean} [table] Whether it leads to the room's table screen.
 * @property {string} [server] The host and port that its link names.
 */

/** @param {string} escapes */
function unescaped(escapes) {
  try {
    return decodeURIComponent(escapes);
  } catch {
    return " ";
  }
}

/** @param {string} given */
function tidy(given) {
  let text = given;
  for (let round = 0; round < WRAPPINGS; round++) text = text.replace(/(?:%[\da-f]{2})+/gi, unescaped);
  return text
    .normalize("NFKC")
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}]/gu, "")
    .replaceAll("\\", "/")
    .trim();
}

/** @param {string} text */
const signsOf = (text) => text.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();

/** @param {string} before All that precedes a link's `/r/` or its fragment. */
function serverAtEndOf(before) {
  const link = before.split(/:\/\/|[\s=]/).at(-1) ?? "";
  return SERVER.exec(link)?.[0].toLowerCase();
}

/** @param {string} given @returns {Invitation} */
export function readInvitation(given) {
  const text = tidy(given);
  const packed = PACKED_CHALLENGE.exec(text)?.[1].replace(/[^\da-z]/gi, "");
  if (packed) return { codes: [], page: `c/${packed.slice(0, MAX_PACKED_CHARS)}` };
  /** @type {Invitation | undefined} */
  let misspelt;
  for (const { 0: whole, 1: kind, 2: key, 3: table, index } of text.matchAll(LINK)) {
    const server = serverAtEndOf(text.slice(0, index));
    if (kind.toLowerCase() === "r") {
      const code = CODE_IN_LINK.exec(text.slice(index + whole.indexOf(key, 2)))?.[1];
      const invitation = { codes: [signsOf(code ?? key)].filter(Boolean), table: Boolean(table), server };
      if (code) return invitation;
      misspelt ??= invitation;
    } else {
      const game = /^[\da-f]{32}/i.exec(signsOf(key))?.[0];
      if (game) return { codes: [], page: `${kind}/${game}`.toLowerCase(), server };
    }
  }
  const daily = text.search(DAILY_LINK);
  if (daily >= 0) return { codes: [], page: "#/solo", server: serverAtEndOf(text.slice(0, daily)) };
  const codes = [...text.matchAll(CODE_AMONG_WORDS)].map((found) => signsOf(found[1]));
  if (!codes.length && misspelt) return misspelt;
  // The host also reads look-alikes, such as another alphabet's.
  const whole = signsOf(text);
  if (whole && whole.length <= LONGEST_CODE && whole.startsWith(codes[0] ?? "")) codes.push(whole);
  return { codes: [...new Set(codes)] };
}
