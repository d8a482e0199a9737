import { making } from "../../engine/engine";
import { clueList } from "../../words";
import { uncountedClues } from "../../drafts/placing";

/** Why players should not be given this puzzle yet, as a clause. There is none if they can be. */
export async function whyUnready(text: string, signal: AbortSignal): Promise<string | undefined> {
  const analysis = await making.call("edit", { text, changes: [] }, signal);
  if (analysis.errors.length > 0) {
    return "something in it still has to be mended";
  }
  // Players would take such a clue for true, and nothing has checked that it is.
  const uncounted = uncountedClues(analysis);
  if (uncounted.length > 0) {
    return `the meaning of ${clueList(uncounted)} is not known`;
  }
  const { verdict } = await making.call("solve", { text }, signal);
  return verdict === "unique" ? undefined : `it has ${verdict === "none" ? "no solution" : "several solutions"}`;
}
