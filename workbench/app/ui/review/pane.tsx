// What is settled, and what could be done next.

import { useState } from "preact/hooks";
import type { Reviewed } from "../../drafts/checker";
import type { Session } from "../../drafts/session";
import type { Analysis, Outcome } from "../../engine/types";
import type { Remark } from "../../drafts/placing";
import { GenerateDialog } from "../home/generate-dialog";
import { Problem } from "../parts/failure";
import { Grid } from "../parts/table";
import { Advice } from "./advice";
import { Answers } from "./answers";
import { Regrading } from "./regrading";

interface PaneProps {
  session: Session;
  analysis: Analysis;
  outcome?: Outcome;
  review?: Reviewed;
  /** Those that are not shown elsewhere. */
  remarks: Remark[];
  showsLines: boolean;
}

export function ReviewPane({ session, analysis, outcome, review, remarks, showsLines }: PaneProps) {
  const [isGenerating, setGenerating] = useState(false);
  const { form, text } = analysis;
  const table = outcome && (outcome.solution ?? review?.settled);
  const people = Math.max(0, ...(form?.categories.filter(({ sharing }) => !sharing).map(({ count }) => count) ?? []));
  const hasNoClues = form?.clues.every(({ number }) => number === undefined);
  const writeForMe = outcome && form && people > 1 && (
    <button class={hasNoClues ? "primary" : "link"} onClick={() => setGenerating(true)}>
      {hasNoClues ? "Write the clues for me" : "Make a new puzzle from these lists"}
    </button>
  );
  return (
    <aside class="review stack" aria-label="Review">
      {remarks.map(({ diagnostic, tone, about }) => (
        <Problem
          diagnostic={diagnostic}
          tone={tone}
          showsLine={showsLines}
          onFix={(fix) => void session.applyFix(fix, about)}
        />
      ))}
      {hasNoClues && writeForMe}
      {outcome && outcome.verdict !== "none" && (
        <section class="panel stack">
          <h2>{outcome.verdict === "unique" ? "The solution" : "Settled so far"}</h2>
          {table && <Grid table={table} label="What is settled" />}
          {!table && outcome.numbers.length > 0 && <p>The number could be {outcome.numbers.join(" or ")}, at least.</p>}
          <Answers outcome={outcome} />
        </section>
      )}
      {outcome && review && <Advice session={session} review={review} />}
      {outcome && outcome.verdict !== "none" && form && !hasNoClues && (
        <Regrading key={text} session={session} analysis={analysis} />
      )}
      <div class="stack links">
        {!hasNoClues && writeForMe}
        {form?.states_solution && (
          <button class="link" onClick={() => void session.change([{ do: "forget_solution" }])}>
            Forget the intended solution
          </button>
        )}
      </div>
      {isGenerating && form && (
        <GenerateDialog own={{ text, people, lists: form.categories.length }} onClose={() => setGenerating(false)} />
      )}
    </aside>
  );
}
