import { LANGUAGES, language } from "../../browser/language.js";
import { prefs } from "../../browser/prefs.js";
import { button, menu, toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h, render } from "../../ui/dom.js";
import { explain, loadLanguage, t } from "../../ui/language.js";
import { obeysSilentMode } from "../../ui/sound.js";
import { toast } from "../../ui/toast.js";
import { opens } from "../../ui/top-bar.js";
import { localVoice, voices } from "../../ui/voice.js";

const THEMES = ["auto", "light", "dark"];

export function openSettings() {
  function draw() {
    dialog.retitle(t("settings"));
    render(dialog.body, settings());
  }
  const stopWatching = prefs.watch(draw);
  voices.addEventListener("change", draw);
  function onClose() {
    stopWatching();
    voices.removeEventListener("change", draw);
  }
  const dialog = openDialog({ title: t("settings"), onClose }, settings());
}

/** @param {string} choice */
function chooseLanguage(choice) {
  // The words come first, so that every screen redraws in them.
  loadLanguage(language(choice)).then(
    (inUse) => inUse && prefs.set("language", choice),
    () => toast(explain({ reason: "offline" })),
  );
}

/** @param {"muted" | "music" | "readAloud" | "leftHanded" | "relaxed"} name @param {string} icon @param {string} label @param {string} [hint] */
function setting(name, icon, label, hint) {
  return toggle({ name, icon, label, hint, on: prefs.get(name) }, (on) => prefs.set(name, on));
}

function settings() {
  return h(
    "div",
    { class: "stack" },
    menu(
      {
        name: "language",
        icon: "globe",
        label: t("settings.language"),
        value: prefs.get("language"),
        choices: [["", t("settings.auto")], ...Object.entries(LANGUAGES)],
      },
      chooseLanguage,
    ),
    h("small", { class: "muted" }, t("settings.translations")),
    menu(
      {
        name: "theme",
        icon: "moon",
        label: t("settings.theme"),
        value: prefs.get("theme"),
        choices: THEMES.map((theme) => [theme, t(`settings.${theme}`)]),
      },
      (theme) => prefs.set("theme", theme),
    ),
    setting("muted", "muted", t("settings.mute"), obeysSilentMode ? t("settings.silent_switch") : undefined),
    setting("music", "music", t("settings.music")),
    localVoice() && setting("readAloud", "speech", t("settings.read_aloud")),
    setting("leftHanded", "phone", t("settings.left_handed")),
    setting("relaxed", "slow", t("option.relaxed"), t("settings.relaxed.hint")),
    button("keyboard", t("settings.keys"), { "data-action": "keys", onclick: opens("keys") }),
  );
}
