import { forARun } from "../../house-rules/runs.js";
import { changesIn } from "../../house-rules/table.js";

/** @import {Kind, ProgressView, Ruleset} from "../../net/protocol.js" */

/**
 * A player's personal best: in a drill of one kind, or else in a sprint under these rules.
 * @param {ProgressView} progress
 * @param {{drill?: Kind | null, rules: Ruleset}} run
 */
export function bestMs({ bests }, { drill, rules }) {
  const best = bests.find((run) =>
    drill
      ? run.drill === drill
      : run.mode === "sprint" && !changesIn(forARun(run.rules), forARun(rules)).length,
  );
  return best?.total_ms ?? null;
}
