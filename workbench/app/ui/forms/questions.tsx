// The questions, which a puzzle can do without.

import { fieldKey } from "../../drafts/session";
import type { Name, QuestionRow } from "../../engine/types";
import { remarksAt } from "../../drafts/placing";
import { IconButton } from "../parts/icon";
import type { FormProps } from "./props";
import { RowRemarks } from "./row-remarks";
import { focusField, LabelledField, rowsToDraw, TextField } from "./text-field";

type QuestionsProps = FormProps & { names: Name[] };

export function Questions(props: QuestionsProps) {
  const { session, form } = props;
  return (
    <section class="panel stack">
      <h2>
        Questions <span class="faint">(if you want any)</span>
      </h2>
      <ol class="clues">
        {rowsToDraw(session, "write_question", form.questions.length).map((row) => (
          <Question key={row} {...props} row={row} question={form.questions[row]} />
        ))}
      </ol>
    </section>
  );
}

function Question(props: QuestionsProps & { row: number; question?: QuestionRow }) {
  const { session, form, remarks, names, row, question } = props;
  const askChange = { do: "set_ask", row, text: question?.ask ?? "" } as const;
  const isTypingAsk = session.typed.value.has(fieldKey(askChange));
  const remove = () => session.change([{ do: "remove_question", row }]);
  // Deleting any but the last would move the rows under the author's hand.
  const dropIfEmptied = () => question?.words === "" && row === form.questions.length - 1 && void remove();
  return (
    <li class="clue question">
      <span class="number" aria-hidden="true">
        {question ? "?" : "+"}
      </span>
      <TextField
        session={session}
        change={{ do: "write_question", row, text: question?.words ?? "" }}
        label={question ? `Question ${row + 1}` : "New question"}
        placeholder="Type a question, such as “Who has the dog?”"
        describedBy={`question-notes-${row}`}
        names={names}
        onEnter={() => focusField("write_question", row + 1)}
        onLeave={dropIfEmptied}
      />
      {question && (
        <div class="tools">
          <IconButton
            icon="bin"
            label={`Delete question ${row + 1}`}
            onClick={() => void remove().then(() => focusField("write_question", row))}
          />
        </div>
      )}
      <div class="notes" id={`question-notes-${row}`}>
        {question?.meaning && (
          <p class="meaning">
            <span class="faint">Asks: </span>
            {question.meaning}
          </p>
        )}
        {question?.ask === "" && (
          <p class="meaning">Not understood yet. Put it more plainly, or say below what it asks.</p>
        )}
        {question && (!question.read || !question.meaning || isTypingAsk) && (
          <div class="inline rule">
            <LabelledField
              session={session}
              change={askChange}
              label="What it asks"
              placeholder="pet(Ann)"
              names={names}
            />
          </div>
        )}
        {question?.ask && <RowRemarks session={session} remarks={remarksAt(remarks, "questions", row)} />}
      </div>
    </li>
  );
}
