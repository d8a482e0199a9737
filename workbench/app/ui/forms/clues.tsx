// The clues. There is always an empty row at the end, so that typing never waits for one.

import type { Reviewed } from "../../drafts/checker";
import type { Change, ClueRow, Name } from "../../engine/types";
import { isAtOdds, remarksAt } from "../../drafts/placing";
import { IconButton } from "../parts/icon";
import { ClueMeaning } from "./clue-meaning";
import { ClueAtOdds, ClueStanding, markOf } from "./clue-standing";
import type { FormProps } from "./props";
import { RowRemarks } from "./row-remarks";
import { focusField, rowsToDraw, TextField } from "./text-field";

type CluesProps = FormProps & { names: Name[]; review?: Reviewed };

export function Clues(props: CluesProps) {
  const { session, form } = props;
  const { guesses, language } = form.fields;
  const isEnglish = !language || /^en\b/i.test(language);
  return (
    <section class="panel stack">
      <h2>Clues</h2>
      <p class="faint">
        {guesses !== undefined ? (
          <>
            Type each as a rule, such as <code>Ann too_high by 2</code> or <code>2 off_by 1</code>.
          </>
        ) : (
          <>
            Type each as {isEnglish && "a sentence, such as “Ann does not have the dog”, or as "}a rule, such as{" "}
            <code>Ann != dog</code>.
          </>
        )}
      </p>
      <ol class="clues">
        {rowsToDraw(session, "write_clue", form.clues.length).map((row) => (
          <Clue key={row} {...props} row={row} clue={form.clues[row]} />
        ))}
      </ol>
    </section>
  );
}

function Clue({ session, form, remarks, names, review, row, clue }: CluesProps & { row: number; clue?: ClueRow }) {
  const name = clue?.number ? `clue ${clue.number}` : clue?.words ? `“${clue.words}”` : "the empty clue";
  const isOn = clue?.state !== "off";
  const last = form.clues.length - 1;

  const move = async (to: number, focusAfter: string) => {
    if (clue && to >= 0 && to <= last) {
      await session.change([{ do: "move_clue", row, to }]);
      document.getElementById(`${focusAfter}:${to}`)?.focus();
    }
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.altKey && (event.key === "ArrowUp" || event.key === "ArrowDown")) {
      event.preventDefault();
      void move(event.key === "ArrowUp" ? row - 1 : row + 1, "write_clue");
    }
  };
  /** A button below the clue often goes once it has been pressed. A click by keyboard has no count. */
  const keepFocus = async ({ detail }: MouseEvent) => {
    if (detail === 0) {
      await session.settled();
      requestAnimationFrame(() => document.activeElement === document.body && focusField("write_clue", row));
    }
  };
  /** They go at the end, without any numbers or bullets of their own. */
  const pasteLines = (lines: string[]) => {
    const write = (line: string, index: number): Change => {
      return { do: "write_clue", row: last + 1 + index, text: line.replace(/^\s*(\d+[.)]|[-•*])\s+/, "") };
    };
    void session.change(lines.map(write)).then(() => focusField("write_clue", last + 1 + lines.length));
  };

  return (
    <li class={`clue ${clue?.state ?? "new"} ${markOf(row, review)}`} onKeyDown={onKeyDown}>
      <span class="number" aria-hidden="true">
        {clue ? clue.number : "+"}
      </span>
      <TextField
        session={session}
        change={{ do: "write_clue", row, text: clue?.words ?? "" }}
        label={clue?.number ? `Clue ${clue.number}` : isOn ? "New clue" : "Clue that is switched off"}
        placeholder={row === 0 ? "Type the first clue" : "Type another clue"}
        describedBy={`clue-notes-${row}`}
        names={names}
        onEnter={() => focusField("write_clue", row + 1)}
        onPasteLines={clue?.words ? undefined : pasteLines}
      />
      {clue && (
        <div class="tools">
          <input
            type="checkbox"
            role="switch"
            aria-label={`Use ${name}`}
            title={isOn ? "Switch it off, to see what happens without it" : "Switch it on"}
            checked={isOn}
            onChange={(event) => void session.change([{ do: "switch_clue", row, on: event.currentTarget.checked }])}
          />
          <IconButton
            icon="up"
            id={`up:${row}`}
            label={`Move ${name} up`}
            isDisabled={row === 0}
            onClick={() => void move(row - 1, "up")}
          />
          <IconButton
            icon="down"
            id={`down:${row}`}
            label={`Move ${name} down`}
            isDisabled={row === last}
            onClick={() => void move(row + 1, "down")}
          />
          <IconButton
            icon="bin"
            label={`Delete ${name}`}
            onClick={() =>
              void session
                .change([{ do: "remove_clue", row }])
                .then(() => row === last && focusField("write_clue", row))
            }
          />
        </div>
      )}
      <div class="notes" id={`clue-notes-${row}`} onClick={(event) => void keepFocus(event)}>
        {clue && <ClueMeaning session={session} clue={clue} row={row} names={names} />}
        <RowRemarks session={session} remarks={remarksAt(remarks, "clues", row)} />
        {review && isAtOdds(review, row) && <ClueAtOdds session={session} review={review} row={row} />}
        {review && <ClueStanding session={session} review={review} row={row} />}
      </div>
    </li>
  );
}
