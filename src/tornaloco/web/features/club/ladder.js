/** How a club's members stand: on its ladder, and against the reader. */

import { request } from "../../net/host.js";
import { lineChart } from "../../ui/charts.js";
import { askFirst } from "../../ui/confirm.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { momentInWords } from "../../ui/figures.js";
import { t } from "../../ui/language.js";
import { section } from "../../ui/panels.js";
import { folded, memberLine, nameOf } from "./members.js";

/** @import {ClubMember, ClubView} from "../../net/protocol.js" */

const TICK_POINTS = 50;
const TICKS = 4;

/** @param {ClubView} club */
export function ladder(club) {
  if (!club.ladder) return null;
  const lines = club.ladder.map(({ member, points, games, provisional, place }) =>
    memberLine(club, member, {
      before: h("b", { class: "club-place" }, place),
      under: t(provisional ? "club.provisional" : "club.games", { count: games }),
      after: h(
        "strong",
        { "data-points": points, "data-provisional": provisional },
        points,
        provisional && "?",
      ),
    }),
  );
  return section(
    "club-ladder",
    "trophy",
    t("club.ladder"),
    lines.length > 0 && folded(lines),
    h("p", { class: "solo-small muted" }, t("club.ladder_about")),
    club.past.length > 1 && [h("h3", null, t("club.own_rating")), ...ratingChart(club.past)],
  );
}

/** @param {ClubView["past"]} past */
function ratingChart(past) {
  const values = past.map(([, points]) => points);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const step = Math.ceil((most - least + 1) / TICKS / TICK_POINTS) * TICK_POINTS;
  const first = Math.floor(least / step);
  const ticks = Array.from({ length: Math.floor(most / step) - first + 2 }, (_, n) => (first + n) * step);
  const dots = past.map(([at, value], place) => ({
    at: place,
    value,
    label: momentInWords(at, { day: "numeric", month: "short" }),
  }));
  const scale = { ticks, tick: String, inWords: String };
  return lineChart(t("club.own_rating"), [t("solo.mode.party"), t("club.ladder")], dots, scale);
}

/** @param {ClubView} club @param {() => Promise<void>} refresh */
export function headToHead(club, refresh) {
  const others = club.members
    .filter(({ number }) => number !== club.own)
    .sort((a, b) => b.ahead + b.behind - a.ahead - a.behind || a.name.localeCompare(b.name));
  /** @param {ClubMember} member */
  function line({ number, ahead, behind }) {
    const label = t("club.tally", { name: nameOf(club, number), ahead, behind });
    const attrs = { role: "img", "aria-label": label, title: label, "data-tally": `${ahead} ${behind}` };
    return memberLine(club, number, {
      under: number === club.owner && t("club.owner"),
      after: [
        ahead + behind > 0 && h("strong", attrs, `${ahead} – ${behind}`),
        club.own === club.owner && removeButton(club, number, refresh),
      ],
    });
  }
  return section(
    "club-members",
    "users",
    t("club.head_to_head"),
    h("p", { class: "solo-small muted" }, t(others.length ? "club.head_to_head_about" : "club.only_you")),
    others.length > 0 && folded(others.map(line)),
  );
}

/** @param {ClubView} club @param {number} member @param {() => Promise<void>} refresh */
function removeButton(club, member, refresh) {
  const label = t("host.remove", { name: nameOf(club, member) });
  const words = { title: t("club.remove"), about: t("club.remove_about"), no: t("club.cancel"), yes: label };
  const remove = () => request("POST api/clubs/remove", { club: club.id, member }).then(refresh);
  const onclick = () => askFirst({ ...words, icon: "close" }, remove);
  return button("close", label, { look: "round quiet", "data-action": "remove", onclick });
}
