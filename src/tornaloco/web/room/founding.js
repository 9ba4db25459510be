/** One press on a podium keeps its group as a club. */

import { request } from "../net/host.js";
import { syncProfiles } from "../net/profiles.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { loadMoreWords, t } from "../ui/language.js";
import { shareBox } from "../ui/share.js";
import { clubNameForm } from "./club-name.js";
import { tokenFor } from "./enter.js";
import { mySeats } from "./state.js";

/** @param {import("./visit.js").Visit} visit */
export async function foundClub({ state }) {
  await loadMoreWords();
  const [{ code }, [seat]] = [state.room, mySeats(state)];
  const name = seat ? t("club.named_after", { name: [...seat.name].slice(0, 24).join("") }) : t("club.ours");
  const token = tokenFor({ code, table: state.table }) ?? "";
  const { id } = await request("POST api/clubs", { code, token, name });
  const club = await request("GET api/clubs/{id}", id);
  syncProfiles().catch(() => {});
  openDialog(
    { title: t("club.founded"), className: "club-founded" },
    h(
      "div",
      { class: "stack" },
      h("p", null, t("club.founded_about")),
      club.own === club.owner && clubNameForm(club),
      shareBox(`k/${club.link}`),
      button("home", t("club.page"), { href: `#/club/${id}`, target: "_blank", "data-action": "club-page" }),
    ),
  );
}
