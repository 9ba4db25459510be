/** How others get in: the code, the QR code, the link, and help when nobody comes. */

import { pathOf } from "../../room/enter.js";
import { invitationPath, isHost } from "../../room/state.js";
import { button } from "../../ui/controls.js";
import { h, keep } from "../../ui/dom.js";
import { t } from "../../ui/language.js";
import { isOnlyLocal, shareBox } from "../../ui/share.js";

const HELP_AFTER_MS = 30_000;
const CAUSES = ["same_wifi", "guest_wifi", "firewall", "address"];

/** @param {import("../../room/visit.js").Visit} visit */
export function invitation({ state, send }) {
  const { code, devices, club, crowd } = state.room;
  const path = invitationPath(state.room);
  const isAlone = crowd ? crowd.roster?.length === 0 : devices.length === 1;
  const onclick = () => (state.room.options.locked || club) && send({ type: "let_in" });
  const table = { look: "quiet", href: pathOf({ code, table: true }), target: "_blank", onclick };
  return h(
    "section",
    { class: "invitation panel" },
    club
      ? h(
          "h2",
          null,
          h(
            "a",
            { class: "club-name", href: `#/club/${club.id}`, target: "_blank" },
            h("bdi", null, club.name),
          ),
        )
      : h("h2", null, h("span", null, t("lobby.invite")), " ", h("span", { class: "room-code" }, code)),
    keep(path, () => shareBox(path)),
    isHost(state) && !state.table && button("tv", t("lobby.open_table"), table),
    isHost(state) && isAlone && keep("help", connectionHelp),
  );
}

async function connectionHelp() {
  await new Promise((done) => setTimeout(done, HELP_AFTER_MS));
  return (
    (await isOnlyLocal()) &&
    h(
      "details",
      { class: "connection-help" },
      h("summary", null, t("help.title")),
      h(
        "ul",
        null,
        CAUSES.map((cause) => h("li", null, t(`help.${cause}`))),
      ),
    )
  );
}
