/** What Play is played with, for those who want other than what their pace gives. */

import { meet } from "../../browser/learned.js";
import { prefs } from "../../browser/prefs.js";
import { detailsButton, presetPicker } from "../../house-rules/presets.js";
import { rememberedRules, rememberRules } from "../../house-rules/table.js";
import { botLevel, levelChoices } from "../../room/enter.js";
import { menu, toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h, render } from "../../ui/dom.js";
import { t } from "../../ui/language.js";

export function openPlayOptions() {
  const draw = () => render(dialog.body, options());
  const dialog = openDialog({ title: t("home.options"), onClose: prefs.watch(draw) }, options());
}

/** Whoever chooses rules means to play them, and not a first game. @param {import("../../net/protocol.js").Ruleset} rules */
function chooseRules(rules) {
  meet("house_rules");
  rememberRules(rules);
}

function options() {
  const rules = rememberedRules();
  const level = { name: "level", icon: "bot", label: t("bot.level"), value: botLevel() };
  const relaxed = { name: "relaxed", icon: "slow", label: t("option.relaxed"), on: prefs.get("relaxed") };
  return h(
    "div",
    { class: "stack" },
    presetPicker("preset", rules, chooseRules),
    detailsButton(rules, async () =>
      (await import("../../house-rules/details.js")).openHouseRules(rules, chooseRules),
    ),
    menu({ ...level, choices: levelChoices() }, (chosen) => prefs.set("botLevel", chosen)),
    prefs.get("pace") !== "little_kid" &&
      toggle({ ...relaxed, hint: t("settings.relaxed.hint") }, (on) => prefs.set("relaxed", on)),
  );
}
