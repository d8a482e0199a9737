// The screen of one draft: its bar, its tabs, and the checking that goes on behind them.

import { effect } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { Checker } from "../../drafts/checker";
import type { Session } from "../../drafts/session";
import { titleOf } from "../../drafts/starts";
import { drafts, unsaved } from "../../drafts/store";
import { draftAddress, type Tab, TABS } from "../../route";
import { Forms } from "../forms/forms";
import { inTermsOfForms } from "../forms/terms";
import { Failure } from "../parts/failure";
import { Icon, IconButton } from "../parts/icon";
import { useTitle } from "../parts/title";
import { BookDialog } from "../publish/book-dialog";
import { PublishDialog } from "../publish/publish-dialog";
import { ReviewPane } from "../review/pane";
import { Headline } from "../review/headline";
import { remarksOn } from "../../drafts/placing";
import { Play } from "./play";
import { Source } from "./source";
import { Steps } from "./steps";

const TAB_NAMES: Record<Tab, string> = { write: "Write", steps: "Step by step", play: "Play", source: "Source" };

/** A field's own undo would know nothing of the changes that buttons make. */
function useUndoKeys(session: Session): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      const isUndoKey = (event.ctrlKey || event.metaKey) && !event.altKey && (key === "z" || key === "y");
      if (isUndoKey && !document.querySelector("dialog[open]")) {
        event.preventDefault();
        void session.step(key === "y" || event.shiftKey ? "redo" : "undo");
      }
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [session]);
}

export function Editor({ session, tab }: { session: Session; tab: Tab }) {
  const draft = drafts.value.get(session.id);
  const [dialog, setDialog] = useState<"publish" | "book">();
  const close = () => setDialog(undefined);
  const { canUndo, canRedo } = session.history;
  useTitle(titleOf(draft));
  useUndoKeys(session);
  useEffect(() => scrollTo(0, 0), [tab]);

  const text = session.analysis.value?.text;
  return (
    <div class={`editor on-${tab}`}>
      <header class="bar">
        <a class="home-link" href="#">
          <Icon name="back" />
          <span>My puzzles</span>
        </a>
        <h1>{titleOf(draft)}</h1>
        <span class="saved faint">{unsaved.value.has(session.id) ? "Not saved" : "Saved"}</span>
        <nav aria-label="Views">
          {TABS.map((own) => (
            <a href={draftAddress(session.id, own)} aria-current={own === tab ? "page" : undefined}>
              {TAB_NAMES[own]}
            </a>
          ))}
        </nav>
        <div class="bar-buttons">
          <IconButton icon="undo" label="Undo" isDisabled={!canUndo.value} onClick={() => void session.step("undo")} />
          <IconButton icon="redo" label="Redo" isDisabled={!canRedo.value} onClick={() => void session.step("redo")} />
          <button class="primary" onClick={() => void session.settled().then(() => setDialog("publish"))}>
            Share and print
          </button>
        </div>
      </header>
      <main>
        {session.failure.value !== undefined && <Failure failure={session.failure.value} />}
        {(tab === "write" || tab === "source") && <Desk session={session} isSource={tab === "source"} />}
        {tab === "steps" && session.analysis.value && <Steps key={text} analysis={session.analysis.value} />}
        {tab === "play" && draft && <Play draft={draft} />}
      </main>
      {dialog === "publish" && draft && (
        <PublishDialog draft={draft} onBook={() => setDialog("book")} onClose={close} />
      )}
      {dialog === "book" && <BookDialog onClose={close} />}
    </div>
  );
}

/** The forms or the source, beside what the engine makes of them. */
function Desk({ session, isSource }: { session: Session; isSource: boolean }) {
  const [checker] = useState(() => new Checker());
  // Unlike `useSignalEffect`, this does not wait for the forms to be drawn.
  useEffect(() => effect(() => checker.check(session.analysis.value)), [session]);
  const [analysis, standing, review] = [session.analysis.value, checker.standing.value, checker.review.value];
  const showsLines = isSource || !analysis?.form;
  const remarks = (analysis ? remarksOn(analysis, review) : []).map((own) => (showsLines ? own : inTermsOfForms(own)));
  return (
    <div class="desk">
      <Headline standing={standing} review={review} analysis={analysis} />
      <div class="writing">
        {isSource ? (
          <Source session={session} remarks={remarks} review={review} />
        ) : (
          analysis && <Forms session={session} analysis={analysis} remarks={remarks} review={review} />
        )}
      </div>
      {analysis && (
        <ReviewPane
          session={session}
          analysis={analysis}
          outcome={standing.state === "solved" ? standing.outcome : undefined}
          review={review}
          remarks={isSource ? remarks : remarks.filter((remark) => !remark.owner)}
          showsLines={showsLines}
        />
      )}
    </div>
  );
}
