import { forARun } from "../../house-rules/runs.js";
import { changesIn } from "../../house-rules/table.js";

/** @import {Kind, ProgressView, Ruleset} from "../../net/protocol.js" */

/**
 * A player's personal best at one pace: in a drill of one kind, or else in a sprint under these rules.
 * @param {ProgressView} progress
 * @param {{drill?: Kind | null, rules: Ruleset, relaxed: boolean}} run
 */
export function bestOf({ bests }, { drill, rules, relaxed }) {
  return bests
    .filter((run) => run.relaxed === relaxed)
    .find((run) =>
      drill
        ? run.drill === drill
        : run.mode === "sprint" && !changesIn(forARun(run.rules), forARun(rules)).length,
    );
}
