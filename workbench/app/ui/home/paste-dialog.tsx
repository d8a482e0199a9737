import { useState } from "preact/hooks";
import { Dialog } from "../parts/dialog";
import { Failure } from "../parts/failure";
import { useAction } from "../parts/job";
import { startFrom } from "./start";

const KINDS = {
  english: {
    title: "Paste a puzzle",
    label: "The puzzle, in English",
    advice: "It is read best with a line for each list, and then the clues.",
    sample: "Names: Ann, Bob, Cy\nPets: dog, fox, owl\n1. Ann does not have the dog.\n2. Bob has the owl.",
    name: "Pasted puzzle.txt",
  },
  cells: {
    title: "Paste a spreadsheet",
    label: "The cells",
    advice: "Copy a row of headings and a row for each person. The clues can then be written for you.",
    sample: "Name\tPet\tSport\nAnn\tdog\ttennis\nBob\tcat\tsoccer\nCy\towl\tgolf",
    name: "Pasted cells.csv",
  },
};

export function PasteDialog({ kind, onClose }: { kind: keyof typeof KINDS; onClose: () => void }) {
  const { title, label, advice, sample, name } = KINDS[kind];
  const [text, setText] = useState("");
  const [reading, start] = useAction<void>();
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{advice}</p>
      <label class="field">
        <span>{label}</span>
        <textarea
          class="pasted"
          rows={10}
          placeholder={sample}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {reading.state === "failed" && <Failure failure={reading.failure} />}
      <div class="buttons">
        <button class="primary" onClick={() => start((signal) => startFrom(name, text, signal))}>
          {reading.state === "working" ? "Reading…" : "Read it"}
        </button>
      </div>
    </Dialog>
  );
}
