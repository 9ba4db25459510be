import { prefs } from "../browser/prefs.js";
import { request } from "../net/host.js";
import { inTurn } from "../net/profiles.js";
import { askFirst } from "./confirm.js";
import { button } from "./controls.js";
import { t } from "./language.js";
import { toast } from "./toast.js";

/** The name goes here too, or this device would tell it to the host again. */
export const eraseHistory = () =>
  inTurn(async () => {
    await request("DELETE api/history");
    prefs.change({ nickname: "", rooms: [] });
  });

/** For the profile in use. @param {() => Promise<void>} refresh */
export function eraseButton(refresh) {
  async function erase() {
    await eraseHistory();
    toast(t("erase.done"));
    await refresh();
  }
  const words = { title: t("erase.title"), about: t("erase.about"), no: t("erase.keep") };
  const onclick = () => askFirst({ ...words, yes: t("erase.confirm"), icon: "trash" }, erase);
  return button("trash", t("erase.button"), { "data-action": "erase", onclick });
}
