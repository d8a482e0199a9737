// A field whose every keystroke goes into the file. It grows to fit its text.

import { useRef } from "preact/hooks";
import { fieldKey, type Session } from "../../drafts/session";
import type { Name, TypedChange } from "../../engine/types";
import { Failure } from "../parts/failure";
import { useCompletion } from "./completion";

export interface TextFieldProps {
  session: Session;
  /** The change that would leave the file as it is. */
  change: TypedChange;
  label: string;
  placeholder?: string;
  /** The id of whatever says more about it. */
  describedBy?: string;
  /** The names that it completes. */
  names?: Name[];
  /** Enter starts a new line in it. */
  hasLines?: boolean;
  onEnter?: () => void;
  onLeave?: () => void;
  /** It is called in place of pasting, if what is pasted has several lines. */
  onPasteLines?: (lines: string[]) => void;
}

/** It returns the field, if there is one. */
export function focusField(kind: TypedChange["do"], row: number): HTMLTextAreaElement | undefined {
  const field = document.getElementById(`${kind}:${row}`);
  field?.focus();
  return field instanceof HTMLTextAreaElement ? field : undefined;
}

/** How many rows to draw: those of the file, any that are being typed and are not there yet, and an empty one. */
export function rowsToDraw(session: Session, kind: TypedChange["do"], rowsInFile: number): number[] {
  const typed = [...session.typed.value.values()].map(({ change }) =>
    change.do === kind && "row" in change ? change.row : -1,
  );
  return Array.from({ length: Math.max(rowsInFile - 1, ...typed) + 2 }, (_, row) => row);
}

export function TextField(props: TextFieldProps) {
  const { session, change, hasLines, onEnter, onLeave, onPasteLines } = props;
  const key = fieldKey(change);
  const typed = session.typed.value.get(key);
  const text = typed?.change.text ?? change.text;
  const box = useRef<HTMLTextAreaElement>(null);
  const type = (text: string) => session.type({ ...change, text: hasLines ? text : text.replace(/\n/g, " ") });
  const completion = useCompletion(box, props.names ?? [], type);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.isComposing || completion.handleKey(event)) {
      return;
    }
    if (event.key === "Enter" && !hasLines) {
      event.preventDefault();
      onEnter?.();
    }
  };
  const onPaste = (event: ClipboardEvent) => {
    const lines =
      event.clipboardData
        ?.getData("text")
        .split(/[\r\n]+/)
        .filter((line) => line.trim()) ?? [];
    if (onPasteLines && lines.length > 1) {
      event.preventDefault();
      onPasteLines(lines);
    }
  };
  return (
    <div class="text-field">
      <div class="growing" data-text={text || props.placeholder}>
        <textarea
          ref={box}
          id={key}
          rows={1}
          dir="auto"
          value={text}
          placeholder={props.placeholder}
          aria-label={props.label}
          aria-describedby={props.describedBy}
          aria-invalid={typed?.failure !== undefined}
          {...completion.attributes}
          onInput={(event) => {
            type(event.currentTarget.value);
            completion.refresh();
          }}
          onKeyDown={onKeyDown}
          onPaste={onPaste}
          onClick={completion.close}
          onBlur={() => {
            completion.close();
            session.leave(key);
            onLeave?.();
          }}
        />
        {completion.list}
      </div>
      {typed?.failure !== undefined && <Failure failure={typed.failure} />}
    </div>
  );
}

export function LabelledField(props: TextFieldProps) {
  return (
    <div class="field">
      <label for={fieldKey(props.change)}>{props.label}</label>
      <TextField {...props} />
    </div>
  );
}
