// The verdict, in a line or two.

import type { Reviewed, Standing } from "../../drafts/checker";
import type { Analysis, Outcome } from "../../engine/types";
import { capitalized, clueList } from "../../words";
import { doubtedClues, uncountedClues } from "../../drafts/placing";
import { Icon, type IconName } from "../parts/icon";

interface Words {
  /** It names the style. */
  kind: string;
  icon: IconName;
  title: string;
  detail: string;
}

function solutions(count: string | undefined): string {
  const MOST_DIGITS = 9;
  if (count === undefined) {
    return "Several solutions";
  }
  return count.length > MOST_DIGITS ? "Billions of solutions" : `${Number(count).toLocaleString("en")} solutions`;
}

function verdictWords({ verdict }: Outcome, review: Reviewed | undefined): Words {
  switch (verdict) {
    case "unique":
      return { kind: verdict, icon: "tick", title: "One solution", detail: "The puzzle works." };
    case "none":
      return { kind: verdict, icon: "cross", title: "No solution", detail: "Some clues clash." };
    case "several":
      return { kind: verdict, icon: "several", title: solutions(review?.check.count), detail: "It needs more clues." };
    case "unknown":
      return { kind: "waiting", icon: "dots", title: "No verdict", detail: "It is too much work to find." };
  }
}

function wordsFor(standing: Standing, review: Reviewed | undefined, analysis: Analysis | undefined): Words {
  const waiting = (title: string, detail: string): Words => ({ kind: "waiting", icon: "dots", title, detail });
  switch (standing.state) {
    case "thinking":
      return waiting("Checking…", "You can go on typing.");
    case "failed":
      return waiting("No verdict", `The check failed: ${String(standing.failure)}`);
    case "unready":
      return analysis?.form?.categories.some(({ count }) => count === 0)
        ? waiting("No verdict yet", "Fill in each list, with one item for each person.")
        : waiting("No verdict yet", "Mend what is marked, and it will come.");
    case "solved": {
      const words = verdictWords(standing.outcome, review);
      const uncounted = uncountedClues(standing.analysis);
      const doubted = doubtedClues(standing.analysis, review);
      const kind = words.kind === "none" ? "none" : "partial";
      if (uncounted.length > 0 || standing.analysis.errors.length > 0) {
        const leftOut = uncounted.length > 0 ? clueList(uncounted) : "what has to be mended";
        return { ...words, kind, title: `${words.title} so far`, detail: `That leaves out ${leftOut}.` };
      }
      if (doubted.length > 0) {
        // A list that is out of order is then the likeliest cause.
        const list = standing.analysis.form?.categories.find(({ mend }) => mend);
        const clues = `how ${clueList(doubted)} ${doubted.length > 1 ? "were" : "was"} read`;
        return { ...words, kind, detail: list ? `Check the list “${list.name}”, and ${clues}.` : `Check ${clues}.` };
      }
      return review?.as_stated === false && words.kind === "unique"
        ? { ...words, kind: "several", detail: "It is not the one that was intended." }
        : words;
    }
  }
}

export function Headline({
  standing,
  review,
  analysis,
}: {
  standing: Standing;
  review?: Reviewed;
  analysis?: Analysis;
}) {
  const { kind, icon, title, detail } = wordsFor(standing, review, analysis);
  const grade = standing.state === "solved" ? review?.check.difficulty : undefined;
  return (
    <div class={`headline ${kind}`} role="status">
      <Icon name={icon} />
      <p>
        <strong>{title}</strong> <span>{detail}</span>
      </p>
      {grade && <span class="grade">{capitalized(grade)}</span>}
    </div>
  );
}
