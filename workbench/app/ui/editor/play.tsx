// The page that `puzzle render` makes, in a frame.

import { asFile } from "../../drafts/starts";
import type { Draft } from "../../drafts/store";
import { making } from "../../engine/engine";
import { Failure } from "../parts/failure";
import { useJob } from "../parts/job";
import { Notice } from "../parts/notice";
import { readinessOf } from "../publish/readiness";

export function Play({ draft }: { draft: Draft }) {
  const job = useJob(
    async (signal) =>
      (await readinessOf(draft.text, signal)).flaw ?? (await making.call("page", asFile(draft), signal)),
    [draft.text],
  );
  if (job.state === "done" && typeof job.value !== "string") {
    return <PlayFrame html={job.value.html} />;
  }
  return (
    <div class="sheet" role="status">
      {job.state === "done" && (
        <Notice tone="warning">It cannot be played yet, since {job.value as string}. “Write” shows what to do.</Notice>
      )}
      {job.state === "failed" && <Failure failure={job.failure} />}
      {job.state === "working" && <p class="faint">Making the page…</p>}
    </div>
  );
}

/** The frame has no sandbox, since the page could not then save a player's marks. The engine escapes all that is in it. */
export function PlayFrame({ html }: { html: string }) {
  return <iframe class="play" title="The puzzle, to play" srcdoc={html} />;
}
