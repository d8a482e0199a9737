// Several drafts as one PDF: a paperback, or a pack of worksheets.

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { asFile, stemOf, titleOf } from "../../drafts/starts";
import { draftsByAge } from "../../drafts/store";
import { counted } from "../../words";
import { Menu, TickBox } from "../parts/choices";
import { Dialog } from "../parts/dialog";
import { Failure } from "../parts/failure";
import { useAction, useJob } from "../parts/job";
import { Notice } from "../parts/notice";
import { downloadPdf, newPrinting, PrintOptions } from "./print-options";
import { readinessOf } from "./readiness";

const FORMS = [
  ["book", "A paperback, with hints"],
  ["worksheets", "A pack of worksheets"],
] as const;

// These outlast the dialog, since an author may well close it to mend a puzzle.
const book = signal({ title: "", author: "", form: "book", leftOut: [] as string[] });
const printing = newPrinting();

function change(changes: Partial<typeof book.value>): void {
  book.value = { ...book.value, ...changes };
}

export function BookDialog({ onClose }: { onClose: () => void }) {
  const [drafts] = useState(() => draftsByAge.value.filter(([, draft]) => !draft.deleted).reverse());
  const checks = useJob((signal) => Promise.all(drafts.map(([, draft]) => readinessOf(draft.text, signal))), []);
  const { form, leftOut, ...words } = book.value;
  const setLeftOut = (leftOut: string[]) => change({ leftOut });
  const [job, start] = useAction<void>();

  const readiness = checks.state === "done" ? checks.value : [];
  const flawOf = (index: number) => readiness[index]?.flaw;
  const chosen = drafts.filter(([id], index) => !leftOut.includes(id) && !flawOf(index));
  const unready = readiness.filter(({ flaw }) => flaw).length;
  const busyWords = checks.state === "working" ? "Checking…" : job.state === "working" ? "Making…" : undefined;
  const request = {
    files: chosen.map(([, draft]) => asFile(draft)),
    is_book: form === "book",
    ...words,
    ...printing.value,
  };
  const textField = (key: keyof typeof words, label: string) => (
    <label class="field">
      <span>{label}</span>
      <input value={words[key]} onInput={(event) => change({ [key]: event.currentTarget.value })} />
    </label>
  );
  return (
    <Dialog title="Make a book" onClose={onClose}>
      <div class="columns">
        {textField("title", "Title")}
        {textField("author", "Author")}
        <Menu label="Form" value={form} options={FORMS} onChange={(form) => change({ form })} />
      </div>
      <PrintOptions chosen={printing} />
      <fieldset class="chosen-drafts">
        <legend>Puzzles{form === "book" && ", which will go from the easiest to the hardest"}</legend>
        {drafts.map(([id, draft], index) =>
          flawOf(index) ? (
            <p key={id} class="faint">
              {titleOf(draft)}: left out, since {flawOf(index)}.
            </p>
          ) : (
            <TickBox
              key={id}
              isOn={!leftOut.includes(id)}
              onChange={(isOn) => setLeftOut(isOn ? leftOut.filter((other) => other !== id) : [...leftOut, id])}
            >
              {titleOf(draft)}
              {readiness[index]?.doubt && <span class="faint">: {readiness[index].doubt}</span>}
            </TickBox>
          ),
        )}
      </fieldset>
      {unready > 0 && <Notice tone="warning">{counted(unready, "puzzle")} cannot go in yet. The list says why.</Notice>}
      {checks.state === "failed" && <Failure failure={checks.failure} />}
      {job.state === "failed" && <Failure failure={job.failure} namesFile />}
      <div class="buttons">
        <button
          class="primary"
          disabled={checks.state !== "done" || chosen.length === 0}
          onClick={() => start((signal) => downloadPdf(stemOf(words.title || "Logic Puzzles"), request, signal))}
        >
          {busyWords ?? `Download the PDF, with ${counted(chosen.length, "puzzle")}`}
        </button>
        <button class="link" onClick={() => setLeftOut(leftOut.length > 0 ? [] : drafts.map(([id]) => id))}>
          {leftOut.length > 0 ? "Choose all" : "Choose none"}
        </button>
      </div>
    </Dialog>
  );
}
