import { MAX_NAME_CHARS } from "../net/constants.js";
import { request } from "../net/host.js";
import { attempt, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { toast } from "../ui/toast.js";

/** Its owner's way to rename a club. @param {{id: string, name: string}} club @param {() => unknown} [then] */
export function clubNameForm({ id, name }, then) {
  const field = h("input", {
    name: "club",
    value: name,
    maxlength: MAX_NAME_CHARS,
    required: true,
    dir: "auto",
  });
  const onsubmit = attempt(async () => {
    await request("PUT api/clubs", { club: id, name: field.value });
    toast(t("club.renamed"));
    await then?.();
  });
  return h(
    "form",
    { class: "nickname", onsubmit },
    h("label", { class: "field" }, h("span", null, t("club.name")), field),
    button("check", t("club.rename"), { look: "round", type: "submit", "data-action": "rename-club" }),
  );
}
