// The drafts, and the bin.

import { useState } from "preact/hooks";
import { titleOf } from "../../drafts/starts";
import { draftsByAge, emptyBin, update } from "../../drafts/store";
import { draftAddress } from "../../route";
import { counted } from "../../words";
import { Dialog } from "../parts/dialog";
import { IconButton } from "../parts/icon";
import { BookDialog } from "../publish/book-dialog";

const DATES = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

export function DraftList() {
  const [dialog, setDialog] = useState<"book" | "empty">();
  const close = () => setDialog(undefined);
  const kept = draftsByAge.value.filter(([, draft]) => !draft.deleted);
  const binned = draftsByAge.value.filter(([, draft]) => draft.deleted);
  const [hasDeleted, setHasDeleted] = useState(false);
  if (kept.length + binned.length === 0) {
    return null;
  }
  const remove = (id: string) => {
    update(id, { deleted: true });
    setHasDeleted(true);
    document.getElementById("my-puzzles")?.focus();
  };
  return (
    <section aria-labelledby="my-puzzles">
      <div class="spread">
        <h2 id="my-puzzles" tabIndex={-1}>
          My puzzles
        </h2>
        {kept.length > 0 && <button onClick={() => setDialog("book")}>Make a book</button>}
      </div>
      <p class="faint">They are kept in this browser only. Download the file of any that you want to be sure of.</p>
      <ul class="drafts">
        {kept.map(([id, draft]) => (
          <li key={id}>
            <a href={draftAddress(id)}>{titleOf(draft)}</a>
            <span class="faint">{Math.abs(draft.changed) < 8e15 && DATES.format(draft.changed)}</span>
            <IconButton icon="bin" label={`Delete ${titleOf(draft)}`} onClick={() => remove(id)} />
          </li>
        ))}
      </ul>
      {binned.length > 0 && (
        <details open={hasDeleted}>
          <summary>Deleted puzzles ({binned.length})</summary>
          <ul class="drafts">
            {binned.map(([id, draft]) => (
              <li key={id}>
                <span>{titleOf(draft)}</span>
                <button
                  class="small"
                  aria-label={`Restore ${titleOf(draft)}`}
                  onClick={() => update(id, { deleted: false })}
                >
                  Restore
                </button>
              </li>
            ))}
          </ul>
          <button class="link" onClick={() => setDialog("empty")}>
            Erase these for good
          </button>
        </details>
      )}
      {dialog === "book" && <BookDialog onClose={close} />}
      {dialog === "empty" && (
        <Dialog title={`Erase ${counted(binned.length, "deleted puzzle")}?`} onClose={close}>
          <p>This frees space in the browser. It is the one thing that cannot be undone.</p>
          <div class="buttons">
            <button onClick={close}>Keep them</button>
            <button
              onClick={() => {
                close();
                emptyBin();
              }}
            >
              Erase for good
            </button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
