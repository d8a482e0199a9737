// The review's advice. Each piece is followed with one click.

import type { ComponentChildren } from "preact";
import type { Reviewed } from "../../drafts/checker";
import type { Session } from "../../drafts/session";
import type { Change, Suggestion } from "../../engine/types";
import { asSentence, capitalized, clueList } from "../../words";
import { rowOfClue, uncountedClues } from "../../drafts/placing";
import { Quoting } from "../parts/failure";
import { Notice } from "../parts/notice";
import { outcomeOf } from "./effect";

const SYMMETRIES = {
  mirror: "The solutions are mirror images: no clue tells left from right.",
  position: "Who has what is settled, but not where they are.",
};

export function adding(suggestions: Suggestion[]): Change[] {
  return suggestions.map((suggestion) => ({ do: "add_clue", ...suggestion }));
}

export function switchingOff({ analysis }: Pick<Reviewed, "analysis">, clues: number[]): Change[] {
  return clues.map((clue) => ({ do: "switch_clue", row: rowOfClue(analysis, clue), on: false }));
}

export function Advice({ session, review }: { session: Session; review: Reviewed }) {
  const { check, analysis, suggestions, findings } = review;
  const follow = (changes: Change[], words: string, label?: string) =>
    analysis.form && (
      <button class="small" aria-label={label} onClick={() => void session.change(changes, analysis.text)}>
        {words}
      </button>
    );
  const pieces: ComponentChildren[] = [];

  const clash = findings.find(({ code }) => code === "conflict");
  if (clash) {
    pieces.push(<p>{`${asSentence(clash.message)} ${asSentence(clash.help)}`}</p>);
  }
  const misses = findings.filter(({ code }) => code === "wrong-solution" || code === "wrong-answer");
  if (misses.length > 0) {
    pieces.push(
      <>
        <p>
          The clues do not lead to the {misses.some(({ code }) => code === "wrong-solution") ? "solution" : "answer"}{" "}
          that this puzzle was made for. If you mean to change it, forget the old one.
        </p>
        {follow([{ do: "forget_solution" }], "Forget it")}
      </>,
    );
  }
  if (suggestions.length > 0) {
    const these = suggestions.length === 1 ? "this clue" : `these ${suggestions.length} clues`;
    pieces.push(
      <>
        {check.symmetry && <p>{SYMMETRIES[check.symmetry]}</p>}
        <p>
          With {these}, it has {check.after_suggestions ? outcomeOf(check.after_suggestions) : "one solution"}:
        </p>
        <ul class="suggestions">
          {suggestions.map((clue) => (
            <li>
              <span>{clue.sentence}</span> {follow(adding([clue]), "Add", `Add: ${clue.sentence}`)}
            </li>
          ))}
        </ul>
        {suggestions.length > 1 && follow(adding(suggestions), "Add them all")}
      </>,
    );
  }
  for (const reading of check.readings ?? []) {
    const edits = reading.edits.map(({ clue, rule }): Change => ({
      do: "set_rule",
      row: rowOfClue(analysis, clue),
      text: rule,
    }));
    pieces.push(
      <>
        <p>
          It has {outcomeOf(reading)}, if <Quoting text={reading.description} />.
        </p>
        {follow(edits, `Read ${clueList(reading.edits.map(({ clue }) => clue))} that way`)}
      </>,
    );
  }
  const spare = review.as_stated === false ? [] : (check.safely_removable ?? []);
  if (spare.length > 0) {
    pieces.push(
      <>
        <p>
          {capitalized(clueList(spare))} can {spare.length > 1 && "all"} be left out, and the puzzle is no harder.
        </p>
        {follow(switchingOff(review, spare), spare.length > 1 ? "Switch them off" : "Switch it off")}
      </>,
    );
  } else if (check.verdict === "unique" && check.deletions?.length === 0) {
    pieces.push(<p>Every clue is needed.</p>);
  }
  const uncounted = uncountedClues(analysis);
  if (pieces.length > 0 && uncounted.length > 0 && !clash) {
    pieces.unshift(
      <Notice tone="warning">
        Settle {clueList(uncounted)} first. This advice takes no account of {uncounted.length > 1 ? "them" : "it"}.
      </Notice>,
    );
  }
  if (!check.complete) {
    pieces.push(<p class="faint">Some of the review was left out, to keep it quick.</p>);
  }

  return pieces.length === 0 ? null : (
    <section class="panel stack">
      <h2>Advice</h2>
      {pieces.map((piece) => (
        <div class="stack piece">{piece}</div>
      ))}
    </section>
  );
}
