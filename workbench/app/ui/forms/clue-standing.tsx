// What the review says of one clue: that it clashes with others, or is spare.

import type { Reviewed } from "../../drafts/checker";
import type { Session } from "../../drafts/session";
import { clueList } from "../../words";
import { Notice } from "../parts/notice";
import { outcomeOf } from "../review/effect";

function numberIn(review: Reviewed | undefined, row: number): number {
  return review?.analysis.form?.clues[row]?.number ?? 0;
}

/** What the puzzle would be without the clue. No one's only statement is offered, since they would have nothing to say. */
function deletionOf(review: Reviewed | undefined, row: number) {
  return review?.check.deletions?.find(({ clue, silences }) => clue === numberIn(review, row) && !silences);
}

export function markOf(row: number, review: Reviewed | undefined): "clashing" | "spare" | "" {
  if (review?.check.conflict?.includes(numberIn(review, row))) {
    return "clashing";
  }
  // A clue that is spare beside the wrong solution may be needed for the right one.
  return review?.check.verdict === "unique" && review.as_stated !== false && deletionOf(review, row) ? "spare" : "";
}

export function ClueStanding({ session, review, row }: { session: Session; review: Reviewed; row: number }) {
  const [mark, number, deletion] = [markOf(row, review), numberIn(review, row), deletionOf(review, row)];
  const others = review.check.conflict?.filter((other) => other !== number) ?? [];
  if (!mark) {
    return review.check.violated?.includes(number) ? (
      <Notice tone="warning">This is not true of the intended solution.</Notice>
    ) : null;
  }
  const switchOff = () => void session.change([{ do: "switch_clue", row, on: false }], review.analysis.text);
  return (
    <Notice tone={mark === "spare" ? "advice" : "bad"}>
      <strong>
        {mark === "spare"
          ? "Spare."
          : others.length > 0
            ? `Clashes with ${clueList(others)}.`
            : "This can never be true."}
      </strong>{" "}
      {deletion && (
        <>
          Without it the puzzle has {outcomeOf(deletion)}.{" "}
          <button class="link" aria-label={`Switch off clue ${number}`} onClick={switchOff}>
            Switch off
          </button>
        </>
      )}
    </Notice>
  );
}

/** For a clue whose words, which players read, do not say what its rule does. */
export function ClueAtOdds({ session, review, row }: { session: Session; review: Reviewed; row: number }) {
  const reading = review.analysis.form?.clues[row]?.readings[0];
  const choose = () => void session.change([{ do: "choose_reading", row, reading: 0 }], review.analysis.text);
  return (
    <Notice tone="warning">
      <strong>The sentence seems to say something else:</strong> {reading?.meaning}{" "}
      <button class="link" onClick={choose}>
        Use that meaning
      </button>
    </Notice>
  );
}
