// What following a piece of advice would do, in words.

import type { Effect } from "../../engine/types";

const LAYOUT_CHANGES = {
  "needs-row": ", once “Places” is set to a row",
  "no-positions": ", and the people no longer stand in a row",
  rotates: ", and the seats lose their numbers",
};

/** Such as "one solution, graded hard". */
export function outcomeOf({ verdict, difficulty, as_stated, layout_change }: Effect): string {
  const count = { unique: "one solution", several: "several solutions", none: "no solution", unknown: "a solution" };
  const grade = difficulty ? `, graded ${difficulty}` : "";
  const stated = as_stated === false ? ", though not the intended one" : "";
  return count[verdict] + grade + stated + (layout_change ? LAYOUT_CHANGES[layout_change] : "");
}
