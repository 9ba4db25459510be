/** A player's personal best in a sprint. @param {import("./types.js").Progress} progress @param {boolean} spicy */
export function bestSprintMs({ bests }, spicy) {
  return bests.find((run) => run.mode === "sprint" && run.spicy === spicy)?.total_ms ?? null;
}
