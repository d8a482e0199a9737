import { doubtedClues, uncountedClues } from "../../drafts/placing";
import { making } from "../../engine/engine";
import { clueList } from "../../words";

/** Each is a clause. */
export interface Readiness {
  /** Why players cannot be given the puzzle yet. */
  flaw?: string;
  /** What its author should look at first, though it can be given. */
  doubt?: string;
}

export async function readinessOf(text: string, signal: AbortSignal): Promise<Readiness> {
  const analysis = await making.call("edit", { text, changes: [] }, signal);
  if (analysis.errors.length > 0) {
    return { flaw: "something in it still has to be mended" };
  }
  // Players would take such a clue for true, and nothing has checked that it is.
  const uncounted = uncountedClues(analysis);
  if (uncounted.length > 0) {
    return { flaw: `the meaning of ${clueList(uncounted)} is not known` };
  }
  const review = await making.call("review", { text }, signal);
  const { verdict } = review.check;
  if (verdict !== "unique") {
    return { flaw: `it has ${verdict === "none" ? "no solution" : "several solutions"}` };
  }
  const doubted = doubtedClues(analysis, { ...review, analysis });
  return doubted.length > 0 ? { doubt: `the meaning of ${clueList(doubted)} is in doubt` } : {};
}
