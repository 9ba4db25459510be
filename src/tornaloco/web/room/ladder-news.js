/** On a club's podium: what the game did to the ladder. */

import { insist } from "../browser/download.js";
import { prefs } from "../browser/prefs.js";
import { request } from "../net/host.js";
import { h } from "../ui/dom.js";
import { loadMoreWords, t } from "../ui/language.js";
import { mySides } from "./state.js";

/** @import {LatestView} from "../net/protocol.js" */
/** @import {Visit} from "./visit.js" */

/** @type {{asked: string, latest?: LatestView} | undefined} */
let news;

/** It is asked for once, and the screen is drawn again when it comes. @param {Visit} visit */
function latestOf({ state, redraw }) {
  const { club, game } = state.room;
  if (!club || !game?.replay) return undefined;
  const isMember = mySides(state).length > 0 || prefs.get("clubs").some(({ id }) => id === club.id);
  if (!isMember) return undefined;
  const asked = `${club.id} ${game.replay}`;
  if (news?.asked !== asked) {
    /** @type {typeof news} */
    const own = { asked };
    news = own;
    const ask = () => Promise.all([request("GET api/clubs/{id}/latest", club.id), loadMoreWords()]);
    // One who played as a guest is refused.
    insist(ask, () => news === own).then(
      ([latest]) => {
        own.latest = latest.game === game.replay ? latest : undefined;
        redraw();
      },
      () => {},
    );
  }
  return news.latest;
}

/** For a side's first member or, with no side, for the only player that this page is told of. @param {Visit} visit @param {number} [side] */
export function ratingBadge(visit, side) {
  const changes = latestOf(visit)?.changes.filter((it) => side === undefined || it.side === side) ?? [];
  const own = visit.state.room.seats.filter(({ device }) => device === visit.state.device);
  const shown = changes.find((it) => own.some(({ name }) => name === it.name)) ?? changes[0];
  if (!shown) return null;
  const { name, change, rung } = shown;
  const signed = `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
  const label = t("club.change", { name, change: signed, points: rung.points });
  const attrs = { class: "rating-change", role: "img", "aria-label": label, title: label };
  return h("span", { ...attrs, "data-change": change, "data-up": change >= 0 }, signed);
}

/** Why the game counts for nothing there, if it does not. @param {Visit} visit */
export function ladderNote(visit) {
  const unrated = latestOf(visit)?.unrated;
  return (
    unrated && h("p", { class: "ladder-note muted", "data-unrated": unrated }, t(`club.unrated.${unrated}`))
  );
}
