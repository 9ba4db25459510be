/** The room's options. Everyone sees them; the host changes them. */

import { isPocket } from "../browser/edition.js";
import { prefs } from "../browser/prefs.js";
import { detailsButton, presetPicker, rulesInForce } from "../house-rules/presets.js";
import { rememberRules } from "../house-rules/table.js";
import { MAX_DELAY_MS, MAX_LIMIT_S, MIN_LIMIT_S } from "../net/constants.js";
import { menu, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { list, seconds, t } from "../ui/language.js";
import { seatName } from "./players.js";
import { hasTable, isHost, mySeats, optionsOf, sitRound } from "./state.js";

/** @import {Visit} from "./visit.js" */

const LIMITS_S = [MIN_LIMIT_S, 15, 20, 30, 45, 60, 120, MAX_LIMIT_S];
const DELAYS_MS = [
  0,
  500,
  1000,
  1500,
  2000,
  3000,
  4000,
  5000,
  7000,
  10000,
  15000,
  20000,
  30000,
  45000,
  MAX_DELAY_MS,
];
const ICONS = { teams: "users", auto_head_start: "timer", relaxed: "slow", locked: "lock" };

/** The usual values, and the present one wherever it falls. @param {number[]} usual @param {number} present */
const including = (usual, present) => [...new Set([...usual, present])].sort((a, b) => a - b);

/** @param {Visit} visit @param {keyof typeof ICONS} name */
export function roomSwitch({ state, send }, name) {
  const { [name]: on, teams_by_need } = optionsOf(state);
  const hint = name === "teams" && teams_by_need ? "by_need" : "hint";
  const words = { label: t(`option.${name}`), hint: t(`option.${name}.${hint}`) };
  return toggle({ name, ...words, icon: ICONS[name], on, disabled: !isHost(state) }, (wanted) =>
    send({ type: "configure", [name]: wanted }),
  );
}

/** The next game's rules. The host's browser remembers what the host chooses. @param {Visit} visit */
export function nextRules({ state, send }, { withPresets = true } = {}) {
  const { rules } = optionsOf(state);
  if (!isHost(state)) return rulesInForce(rules);
  /** @param {typeof rules} chosen */
  const choose = (chosen) => {
    send({ type: "configure", rules: chosen });
    rememberRules(chosen);
  };
  return [
    withPresets && presetPicker("preset", rules, choose),
    detailsButton(rules, async () =>
      (await import("../house-rules/details.js")).openHouseRules(rules, choose),
    ),
  ];
}

/** The teams that have players, in order. @param {import("../net/protocol.js").RoomView} room */
export const teamsIn = (room) => [...new Set(room.seats.map((seat) => seat.team))].sort();

/** The options that may change in the middle of a game. @param {Visit} visit */
export function paceOptions(visit) {
  return [
    roomSwitch(visit, "auto_head_start"),
    teamsIn(visit.state.room).map((team) => headStart(visit, team)),
    limitMenu(visit),
    roomSwitch(visit, "relaxed"),
    !isPocket && roomSwitch(visit, "locked"),
  ].flat();
}

/** @param {Visit} visit */
export function limitMenu({ state, send }) {
  const { limit_s } = optionsOf(state);
  return menu(
    {
      name: "limit",
      icon: "clock",
      label: t("option.limit"),
      value: limit_s,
      choices: including(LIMITS_S, limit_s).map((limit) => [limit, seconds(limit * 1000, 0)]),
      disabled: !isHost(state),
    },
    (limit) => send({ type: "configure", limit_s: limit }),
  );
}

/** @param {Visit} visit @param {number} team */
function headStart({ state, send }, team) {
  const { room } = state;
  const delayMs = room.delays_ms[team];
  // Every side gets at least half of the round.
  const possible = DELAYS_MS.filter((ms) => ms <= (room.options.limit_s * 1000) / 2);
  const names = list(room.seats.filter((seat) => seat.team === team).map((seat) => seatName(room, seat)));
  return menu(
    {
      name: `delay-${team}`,
      icon: "timer",
      label: t("option.delay", { name: names }),
      value: delayMs,
      choices: including(possible, delayMs).map((ms) => [
        ms,
        ms ? `+${seconds(ms, 1)}` : t("option.no_delay"),
      ]),
      disabled: !isHost(state),
    },
    (ms) => send({ type: "head_start", team, delay_ms: ms }),
  );
}

/** Choices about this device alone, each only where it applies. @param {Visit} visit */
export function deviceOptions({ state }) {
  const count = new Set(mySeats(state).map((seat) => seat.team)).size;
  /** @param {string} name @param {string} icon @param {boolean} on @param {(on: boolean) => void} onChange */
  const option = (name, icon, on, onChange) =>
    h(
      "div",
      { class: "panel device-option" },
      toggle({ name, icon, on, label: t(`option.${name}`), hint: t(`option.${name}.hint`) }, onChange),
    );
  if (count > 1) {
    return option("face_to_face", "tablet", sitRound(), (on) =>
      prefs.set("seating", on ? "round" : "beside"),
    );
  }
  const offered = count === 1 && hasTable(state);
  return offered && option("cards_only", "tv", prefs.get("cardsOnly"), (on) => prefs.set("cardsOnly", on));
}
