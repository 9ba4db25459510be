/** The file that holds a device's profiles and their games. */

import { language } from "../../browser/language.js";
import { allProfiles } from "../../browser/profiles.js";
import { MAX_BACKUP_BYTES } from "../../net/constants.js";
import { request } from "../../net/host.js";
import { syncProfiles } from "../../net/profiles.js";
import { attempt, button } from "../../ui/controls.js";
import { h, render } from "../../ui/dom.js";
import { explain, t } from "../../ui/language.js";
import { saveFile } from "../../ui/saving.js";
import { toast } from "../../ui/toast.js";
import { bringIn } from "./arriving.js";

const SIZE = { size: MAX_BACKUP_BYTES / 2 ** 20 };

export function saveBackupButton() {
  async function save() {
    await syncProfiles();
    const file = await request("POST api/backup", {
      keys: allProfiles().map(({ historyKey }) => historyKey),
    });
    saveFile(file, `tornaloco-backup-${new Date().toLocaleDateString("sv")}.json`);
  }
  return button("download", t("backup.save"), {
    look: "secondary",
    "data-action": "save-backup",
    onclick: attempt(save),
  });
}

export function openBackupButton() {
  const input = h("input", {
    type: "file",
    name: "backup",
    hidden: true,
    onchange: () => open(input.files?.[0]),
  });
  const trouble = h("div", { class: "players-trouble", role: "alert" });

  /** @param {File} [file] */
  async function open(file) {
    if (!file) return;
    render(trouble, file.size > MAX_BACKUP_BYTES && t("backup.too_big", SIZE));
    try {
      if (file.size <= MAX_BACKUP_BYTES) await restore(file);
    } catch (/** @type {any} */ error) {
      const { cause, detail } = error.answer ?? {};
      const exactly = cause === "damaged" && h("small", { lang: language() !== "en" && "en" }, detail);
      render(trouble, cause ? t(`backup.${cause}`, SIZE) : explain(error), exactly);
    }
    // Or choosing the same file again would not count as a change.
    input.value = "";
  }

  const choose = button("upload", t("backup.open"), {
    "data-action": "open-backup",
    onclick: () => input.click(),
  });
  return h("div", { class: "stack" }, choose, input, trouble);
}

/** @param {File} file */
async function restore(file) {
  const { profiles, new_games } = await request("POST api/backup/open", file);
  // The first is the one that was in use, and is so again.
  for (const { key, profile } of [...profiles, profiles[0]]) await bringIn(key, profile);
  toast(new_games ? t("backup.opened", { count: new_games }) : t("backup.nothing_new"));
}
