/** The ways into a club's room. */

import { allProfiles } from "../browser/profiles.js";
import { navigate } from "../browser/routes.js";
import { request } from "../net/host.js";
import { joinRoom, keepToken, pathOf } from "./enter.js";

/**
 * @param {string} link What follows `k/`, or for a member the club's id.
 * @param {"look" | "sit" | "table"} how
 */
export async function enterClub(link, how) {
  const table = how === "table";
  const others = allProfiles().flatMap(({ historyKey }) => historyKey || []);
  const { code, token } = await request("POST api/clubs/enter", { link, table, others });
  keepToken({ code, table }, token);
  if (how === "sit") joinRoom(code);
  // Back must not lead to the link again, and so straight into the room.
  else navigate(pathOf({ code, table }), { replace: how === "look" });
}
