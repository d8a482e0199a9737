// The explanation, a step at a time, beside the board as that step leaves it.

import { useState } from "preact/hooks";
import { making } from "../../engine/engine";
import type { Analysis, Cell, Explanation, Table } from "../../engine/types";
import { asSentence, clueList } from "../../words";
import { Failure } from "../parts/failure";
import { Icon } from "../parts/icon";
import { useJob } from "../parts/job";
import { Notice } from "../parts/notice";
import { Grid } from "../parts/table";
import { Answers } from "../review/answers";
import { uncountedClues } from "../../drafts/placing";

const ENDINGS = {
  unique: "That solves the puzzle.",
  none: "So the clues cannot all be true.",
  several: "That is as far as the clues go, so there are several solutions.",
  unknown: "",
};

export function Steps({ analysis }: { analysis: Analysis }) {
  const job = useJob((signal) => making.call("explain", { text: analysis.text }, signal), []);
  const uncounted = uncountedClues(analysis);
  return (
    <div class="sheet stack">
      {uncounted.length > 0 && <Notice tone="warning">These steps leave out {clueList(uncounted)}.</Notice>}
      {job.state === "working" && <p class="faint">Working out the steps…</p>}
      {job.state === "failed" && (
        <>
          <p>There are no steps until the puzzle is mended. “Write” shows what to do.</p>
          <Failure failure={job.failure} />
        </>
      )}
      {job.state === "done" && <Walk explanation={job.value} />}
    </div>
  );
}

function Walk({ explanation }: { explanation: Explanation }) {
  const { steps, board: blank, outcome, open } = explanation;
  const [taken, setTaken] = useState(0);
  const go = (to: number) => setTaken(Math.max(0, Math.min(steps.length, to)));
  const boardAfter = (count: number) => steps.slice(0, count).findLast((step) => step.board)?.board ?? blank;
  const [before, now] = [boardAfter(Math.max(0, taken - 1)), boardAfter(taken)];
  return (
    <div class="walk">
      <section class="panel stack" aria-label="Steps">
        <div class="stepper">
          <button aria-disabled={taken === 0} onClick={() => go(taken - 1)}>
            <Icon name="back" /> Back
          </button>
          <input
            type="range"
            aria-label="Step"
            min={0}
            max={steps.length}
            value={taken}
            onInput={(event) => go(event.currentTarget.valueAsNumber)}
          />
          <button class="primary" aria-disabled={taken === steps.length} onClick={() => go(taken + 1)}>
            Next <Icon name="next" />
          </button>
        </div>
        <div class="stack" aria-live="polite">
          <h2>{taken === 0 ? "The empty board" : `Step ${taken} of ${steps.length}`}</h2>
          {taken === 0 && steps.length > 0 && (
            <p>Choose “Next” to see how a player can work it out, with no guessing.</p>
          )}
          {steps[taken - 1]?.lines.map(([depth, line]) => (
            <p class="step-line" style={{ "--depth": depth }}>
              {line}
            </p>
          ))}
          {taken === steps.length && (
            <>
              <p>
                <strong>{ENDINGS[outcome.verdict]}</strong>
              </p>
              {open.map((sentence) => (
                <p>{asSentence(sentence)}</p>
              ))}
              <Answers outcome={outcome} />
            </>
          )}
        </div>
      </section>
      {blank && before && now && <Board blank={blank} before={before} now={now} />}
    </div>
  );
}

/** Each cell lists every item, and so keeps its size. Those that the last step crossed out or settled stand out. */
function Board({ blank, before, now }: Record<"blank" | "before" | "now", Table>) {
  const drawCell = (cell: Cell, row: number, column: number) => {
    const candidatesIn = (table: Table) => table.rows[row]?.[column]?.candidates ?? [];
    if (candidatesIn(blank).length === 0) {
      return cell.text;
    }
    const [was, is] = [candidatesIn(before), cell.candidates];
    return candidatesIn(blank).map((item) => {
      const isOpen = is.includes(item);
      const isNew = isOpen ? is.length === 1 && was.length > 1 : was.includes(item);
      const mark = isOpen ? (is.length === 1 ? "yes" : "maybe") : "no";
      return (
        <span class={`candidate ${mark}${isNew ? " new" : ""}`} aria-hidden={!isOpen}>
          {item}{" "}
        </span>
      );
    });
  };
  return (
    <div class="board">
      <Grid table={now} label="The board" drawCell={drawCell} />
    </div>
  );
}
