// What a link opens: a new draft, or a page to play.

import { type LinkUse, unpack } from "../drafts/link";
import { addDraft, open } from "../drafts/starts";
import { making } from "../engine/engine";
import { draftAddress, openDraft } from "../route";
import { PlayFrame } from "./editor/play";
import { Failure } from "./parts/failure";
import { useJob } from "./parts/job";
import { useTitle } from "./parts/title";

export function LinkScreen({ use, packed }: { use: LinkUse; packed: string }) {
  useTitle(use === "play" ? "A puzzle to play" : "Opening a link");
  const job = useJob(async (signal) => {
    const { text } = await open("link.toml", await unpack(packed), signal);
    if (use === "play") {
      return { text, ...(await making.call("page", { name: "Puzzle", text }, signal)) };
    }
    const id = await addDraft(text);
    signal.throwIfAborted();
    // The link leaves the history, so that reloading or going back does not open it again.
    location.replace(draftAddress(id));
    return undefined;
  }, []);

  if (job.state === "done" && job.value) {
    const { text, html } = job.value;
    return (
      <main class="played">
        <h1 class="unseen">A puzzle to play</h1>
        <PlayFrame html={html} />
        <p>
          Made with the <a href="#">Puzzle Workbench</a>.{" "}
          <button class="link" onClick={() => void addDraft(text).then(openDraft)}>
            Edit a copy, and see its answer
          </button>
        </p>
      </main>
    );
  }
  return (
    <main class="home">
      <h1>{job.state === "failed" ? "This link could not be opened" : "Opening the puzzle…"}</h1>
      {job.state === "failed" && <Failure failure={job.failure} />}
      <p>
        <a href="#">Go to the workbench</a>
      </p>
    </main>
  );
}
