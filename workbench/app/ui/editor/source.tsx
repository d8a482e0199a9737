// The file itself, in CodeMirror. Undoing is the session's, so it is the same here as in the forms.

import { autocompletion, type CompletionContext } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { bracketMatching, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic as Marker, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Reviewed } from "../../drafts/checker";
import type { Session } from "../../drafts/session";
import { locator } from "../../engine/places";
import type { Diagnostic } from "../../engine/types";
import { asSentence, capitalized } from "../../words";
import { helpOf } from "../parts/failure";
import { type Remark, rowOfClue } from "../../drafts/placing";

/** It marks a change that came from the session, and so must not be sent back. */
const fromSession = Annotation.define<true>();

function createView(parent: HTMLElement, session: Session): EditorView {
  const names = (context: CompletionContext) => {
    const word = context.matchBefore(/[\p{L}\p{N}_]+/u);
    const labels = new Set(session.analysis.peek()?.names.map(({ name }) => name));
    return word && { from: word.from, options: [...labels].map((label) => ({ label })) };
  };
  return new EditorView({
    parent,
    doc: session.text,
    extensions: [
      lineNumbers(),
      lintGutter(),
      highlightSpecialChars(),
      bracketMatching(),
      StreamLanguage.define(toml),
      syntaxHighlighting(classHighlighter),
      autocompletion({ override: [names], selectOnOpen: false }),
      keymap.of([...defaultKeymap, ...searchKeymap, ...lintKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "The puzzle file" }),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((change) => change.docChanged && !change.annotation(fromSession))) {
          session.typeSource(state.doc.toString());
        }
      }),
    ],
  });
}

/** The least that turns one text into another, so that the cursor stays where it is. */
function difference(old: string, text: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(old.length, text.length);
  let [start, end] = [0, 0];
  while (start < shorter && old[start] === text[start]) {
    start++;
  }
  while (end < shorter - start && old.at(-1 - end) === text.at(-1 - end)) {
    end++;
  }
  return { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
}

function markers(text: string, session: Session, remarks: Remark[], review: Reviewed | undefined): Marker[] {
  const locate = locator(text);
  const marker = (diagnostic: Diagnostic, severity: Marker["severity"]): Marker => ({
    ...locate(diagnostic),
    severity,
    message: [diagnostic.message, helpOf(diagnostic)].filter(Boolean).map(asSentence).join(" "),
    actions: diagnostic.fixes?.map((fix) => ({
      name: capitalized(fix.title),
      apply: () => void session.applyFix(fix, text),
    })),
  });
  const current = remarks.filter(({ about }) => about === text);
  const found = current.map(({ diagnostic, tone }) => marker(diagnostic, tone === "bad" ? "error" : "warning"));
  if (review?.analysis.text !== text) {
    return found;
  }
  // A finding about several clues has the place of the first alone.
  const { analysis, check } = review;
  const cluesOf: Record<string, number[] | undefined> = {
    conflict: check.conflict,
    "spare-clues": check.safely_removable,
    "wrong-solution": check.violated,
  };
  for (const finding of review.findings) {
    const places = cluesOf[finding.code]?.flatMap(
      (clue) => analysis.form?.clues[rowOfClue(analysis, clue)]?.place ?? [],
    );
    const severity = finding.code === "spare-clues" ? "info" : "error";
    found.push(...(places?.length ? places : [{}]).map((place) => marker({ ...finding, ...place }, severity)));
  }
  return found;
}

export function Source({ session, remarks, review }: { session: Session; remarks: Remark[]; review?: Reviewed }) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  useLayoutEffect(() => {
    view.current = parent.current ? createView(parent.current, session) : undefined;
    return () => view.current?.destroy();
  }, [session]);

  useLayoutEffect(() => {
    const old = view.current?.state.doc.toString() ?? session.text;
    if (old !== session.text) {
      view.current?.dispatch({ changes: difference(old, session.text), annotations: fromSession.of(true) });
    }
  }, [session.revision.value]);

  useEffect(() => {
    const text = session.analysis.value?.text;
    if (view.current && view.current.state.doc.toString() === text) {
      view.current.dispatch(setDiagnostics(view.current.state, markers(text, session, remarks, review)));
    }
  }, [session.analysis.value, review]);

  return <div class="source" ref={parent} />;
}
