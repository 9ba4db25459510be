/**
 * A player's personal best: in a drill of one kind, or else in a plain or a spicy sprint.
 * @param {import("../../net/history-types.js").Progress} progress @param {{drill?: string | null, spicy?: boolean}} run
 */
export function bestMs({ bests }, { drill, spicy }) {
  const best = bests.find((run) =>
    drill ? run.drill === drill : run.mode === "sprint" && run.spicy === spicy,
  );
  return best?.total_ms ?? null;
}
