/** The recovery card. Its code rides in a link's fragment and then in a request's body, so no log has it. */

import { drawAvatar } from "../../art/avatars.js";
import { avatar, nickname } from "../../browser/identity.js";
import { changeProfile, newKey, playerKey, profileOf } from "../../browser/profiles.js";
import { requestAs } from "../../net/host.js";
import { syncProfiles, told } from "../../net/profiles.js";
import { askFirst } from "../../ui/confirm.js";
import { attempt, button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h, render } from "../../ui/dom.js";
import { explain, t } from "../../ui/language.js";
import { shareBox } from "../../ui/share.js";

const MAX_TYPED = 200;

export function cardButton() {
  return button("qr", t("card.button"), {
    look: "secondary",
    "data-action": "card",
    onclick: attempt(openCard),
  });
}

/** @param {string} key */
async function makeCard(key) {
  const { id, code } = await requestAs(key, "POST api/card");
  changeProfile(key, { card: { id, code } });
  await syncProfiles();
}

/** Only the device that made a card can show it again: the host keeps no more than its fingerprint. */
async function openCard() {
  await syncProfiles();
  const key = playerKey();
  const valid = () => told.views.get(key)?.cards ?? [];
  if (!valid().length) await makeCard(key);
  const body = h("div", { class: "stack" });

  function draw() {
    const { id, code } = profileOf(key)?.card ?? {};
    const isHere = valid().includes(id);
    const words = { title: t("card.replace"), about: t("card.replace_about"), no: t("erase.keep") };
    const onclick = () =>
      askFirst({ ...words, yes: t("card.replace"), icon: "replay" }, () => makeCard(key).then(draw));
    body.replaceChildren(
      ...(isHere ? [card(code), h("p", null, t("card.about"))] : [h("p", null, t("card.elsewhere"))]),
      button("replay", t("card.replace"), { "data-action": "replace-card", onclick }),
    );
  }

  draw();
  openDialog({ title: t("card.button") }, body);
}

/** @param {string} code */
function card(code) {
  return h(
    "div",
    { class: "recovery-card" },
    h("p", { class: "recovery-holder" }, drawAvatar(avatar()), h("bdi", null, nickname())),
    h("p", { class: "recovery-code", "data-card": code }, code),
    shareBox(`#/card/${code}`, true),
  );
}

/** A press is needed even after a link, which may be anyone's. @param {string} given @param {import("./arriving.js").Arrive} arrive */
export function cardBox(given, arrive) {
  const input = h("input", {
    name: "card",
    value: given,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const trouble = h("p", { class: "players-trouble", role: "alert" });

  async function redeem() {
    const [key, typed] = [newKey(), input.value];
    const code = (/card(?:\/|%2f)([\w-]+)/i.exec(typed)?.[1] ?? typed).trim().slice(0, MAX_TYPED);
    render(trouble);
    try {
      await arrive(key, await requestAs(key, "POST api/card/redeem", { code }));
    } catch (error) {
      render(trouble, explain(error));
    }
  }

  return h(
    "form",
    { class: "players-code", onsubmit: attempt(redeem) },
    h("label", { class: "field" }, h("span", null, t("card.code")), input),
    button("check", t("card.use"), {
      look: given ? "primary" : "",
      type: "submit",
      "data-action": "use-card",
    }),
    trouble,
  );
}
