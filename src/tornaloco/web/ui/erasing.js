import { nickname } from "../browser/identity.js";
import { changeProfile, playerKey } from "../browser/profiles.js";
import { requestAs } from "../net/host.js";
import { inTurn } from "../net/profiles.js";
import { askFirst } from "./confirm.js";
import { button } from "./controls.js";
import { t } from "./language.js";
import { toast } from "./toast.js";

/** The name goes from this device too. @param {string} key */
export const eraseHistory = (key) =>
  inTurn(async () => {
    await requestAs(key, "DELETE api/history");
    changeProfile(key, { nickname: "", rooms: [], stars: 0, streak: {} });
  });

/** For the profile in use when it is pressed, whichever another tab picks meanwhile. @param {() => Promise<void>} refresh */
export function eraseButton(refresh) {
  function onclick() {
    const key = playerKey();
    const words = {
      title: t("erase.title", { name: nickname() }),
      about: t("erase.about"),
      no: t("erase.keep"),
    };
    askFirst({ ...words, yes: t("erase.confirm"), icon: "trash" }, async () => {
      await eraseHistory(key);
      toast(t("erase.done"));
      await refresh();
    });
  }
  return button("trash", t("erase.button"), { "data-action": "erase", onclick });
}
