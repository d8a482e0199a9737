// All the ways in which one draft can leave the workbench.

import type { ComponentChildren } from "preact";
import { linkTo, type LinkUse } from "../../drafts/link";
import { asFile, stemOf, titleOf } from "../../drafts/starts";
import type { Draft } from "../../drafts/store";
import { making } from "../../engine/engine";
import { asSentence } from "../../words";
import { Dialog } from "../parts/dialog";
import { download } from "../parts/download";
import { Failure, Problem } from "../parts/failure";
import { useAction, useJob } from "../parts/job";
import { Notice } from "../parts/notice";
import { downloadPdf, newPrinting, PrintOptions } from "./print-options";
import { readinessOf } from "./readiness";

/** It outlasts the dialog. */
const printing = newPrinting();

export function PublishDialog({ draft, onBook, onClose }: { draft: Draft; onBook: () => void; onClose: () => void }) {
  const [file, stem] = [asFile(draft), stemOf(titleOf(draft))];
  const readiness = useJob((signal) => readinessOf(draft.text, signal), [draft.text]);
  const { flaw, doubt } = readiness.state === "done" ? readiness.value : {};
  const isReady = readiness.state === "done" && !flaw;
  const page = useJob(
    async (signal) => (isReady ? making.call("page", file, signal) : undefined),
    [isReady, draft.text],
  );
  const html = page.state === "done" ? page.value?.html : undefined;
  const [pdf, startPdf] = useAction<void>();
  const worksheet = { files: [file], is_book: false, title: "", author: "", ...printing.value };

  return (
    <Dialog title="Share and print" onClose={onClose}>
      <div role="status" class="stack">
        {flaw && (
          <Notice tone="warning">It is not ready for players, since {flaw}. You can still keep or send it.</Notice>
        )}
        {doubt && <Notice tone="warning">{asSentence(doubt)} Check that under “Write” before players get it.</Notice>}
        {page.state === "done" &&
          page.value?.warnings.map((warning) => <Problem diagnostic={warning} tone="warning" />)}
      </div>
      {readiness.state === "failed" && <Failure failure={readiness.failure} />}
      <section class="stack">
        <h3>On paper</h3>
        <PrintOptions chosen={printing} />
        <div class="buttons">
          <button
            class="primary"
            disabled={!isReady}
            onClick={() => startPdf((signal) => downloadPdf(stem, worksheet, signal))}
          >
            {pdf.state === "working" ? "Making…" : "Download a worksheet"}
          </button>
          <button onClick={onBook}>Make a book of several</button>
        </div>
        {pdf.state === "failed" && <Failure failure={pdf.failure} />}
      </section>
      <section class="stack">
        <h3>To play on a screen</h3>
        <Sharing text={draft.text} use="play" label="Copy a link to play" isDisabled={!isReady}>
          <button disabled={!html} onClick={() => html && download(`${stem}.html`, html, "text/html")}>
            Download the page
          </button>
        </Sharing>
        {page.state === "failed" && <Failure failure={page.failure} />}
      </section>
      <section class="stack">
        <h3>To keep, or for someone to edit</h3>
        <Sharing text={draft.text} use="edit" label="Copy a link to edit" isDisabled={false}>
          <button onClick={() => download(file.name, file.text, "application/toml")}>Download the puzzle file</button>
        </Sharing>
      </section>
    </Dialog>
  );
}

interface SharingProps {
  text: string;
  use: LinkUse;
  label: string;
  isDisabled: boolean;
  children: ComponentChildren;
}

/** A button that copies a link, after another that downloads. The link is shown too, in case copying is not allowed. */
function Sharing({ text, use, label, isDisabled, children }: SharingProps) {
  const [job, start] = useAction<{ link: string; isCopied: boolean }>();
  const copy = async () => {
    const link = await linkTo(text, use);
    try {
      await navigator.clipboard.writeText(link);
      return { link, isCopied: true };
    } catch {
      return { link, isCopied: false };
    }
  };
  return (
    <>
      <div class="buttons">
        {children}
        <button disabled={isDisabled} onClick={() => start(copy)}>
          {label}
        </button>
      </div>
      <div role="status">
        {job.state === "done" && (
          <label class="field">
            <span>
              {job.value.isCopied ? "Copied." : "Copy this link."} It holds the puzzle as it is now.
              {location.protocol === "file:" &&
                " It works only on this computer, since the workbench is on its disk. To give it to others, send a download."}
            </span>
            <input readOnly value={job.value.link} onFocus={(event) => event.currentTarget.select()} />
          </label>
        )}
      </div>
      {job.state === "failed" && <Failure failure={job.failure} />}
    </>
  );
}
