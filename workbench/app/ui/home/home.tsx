// The first screen: the ways to start, and the drafts.

import { useRef, useState } from "preact/hooks";
import { BLANK, EXAMPLES } from "../../drafts/starts";
import { Dialog } from "../parts/dialog";
import { Failure } from "../parts/failure";
import { Icon, type IconName } from "../parts/icon";
import { useAction } from "../parts/job";
import { Notice } from "../parts/notice";
import { useTitle } from "../parts/title";
import { DraftList } from "./draft-list";
import { GenerateDialog } from "./generate-dialog";
import { PasteDialog } from "./paste-dialog";
import { startFrom } from "./start";

type Question = "example" | "generate" | "english" | "cells";

export function Home({ isDraftMissing }: { isDraftMissing: boolean }) {
  useTitle();
  const [question, ask] = useState<Question>();
  const close = () => ask(undefined);
  const [opening, begin] = useAction<void>();
  const start = (name: string, content: BlobPart) => begin((signal) => startFrom(name, content, signal));
  const picker = useRef<HTMLInputElement>(null);
  const openFirst = (files: FileList | null | undefined) => files?.[0] && start(files[0].name, files[0]);

  return (
    <main
      class="home"
      onDragOver={(event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
      onDrop={(event) => {
        if (event.dataTransfer?.files.length) {
          event.preventDefault();
          openFirst(event.dataTransfer.files);
        }
      }}
    >
      <header>
        <h1>Puzzle Workbench</h1>
        <p class="lead">
          Write a logic puzzle, see at once whether it works, and print it or share it. Nothing leaves this device.
        </p>
      </header>
      {isDraftMissing && (
        <Notice tone="warning">
          That puzzle is not saved in this browser. To send a puzzle to someone, choose “Share and print” and copy a
          link there.
        </Notice>
      )}
      <section aria-labelledby="start">
        <h2 id="start">Start a puzzle</h2>
        <div class="cards">
          <Card icon="pencil" title="Write my own" onClick={() => start("blank.toml", BLANK)}>
            List the people and things, then type the clues.
          </Card>
          <Card icon="book" title="Open an example" onClick={() => ask("example")}>
            See how a finished one looks, and change it.
          </Card>
          <Card icon="dice" title="Make one for me" onClick={() => ask("generate")}>
            Choose a size and a difficulty. Make one, or a bookful.
          </Card>
          <Card icon="text" title="Paste a puzzle" onClick={() => ask("english")}>
            Have one in English already? It is read and solved.
          </Card>
          <Card icon="table" title="Paste a spreadsheet" onClick={() => ask("cells")}>
            Turn facts about your class into a puzzle.
          </Card>
          <Card icon="file" title="Open a file" onClick={() => picker.current?.click()}>
            A puzzle file, a text file or a CSV file.
          </Card>
        </div>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            openFirst(currentTarget.files);
            currentTarget.value = "";
          }}
        />
        {opening.state === "failed" && <Failure failure={opening.failure} />}
      </section>
      <DraftList />

      {question === "example" && (
        <Dialog title="Open an example" onClose={close}>
          {EXAMPLES.map(({ title, about, text }) => (
            <Card title={title} onClick={() => start("example", text)}>
              {about}
            </Card>
          ))}
        </Dialog>
      )}
      {question === "generate" && <GenerateDialog onClose={close} />}
      {(question === "english" || question === "cells") && <PasteDialog kind={question} onClose={close} />}
    </main>
  );
}

function Card(props: { icon?: IconName; title: string; children: string; onClick: () => void }) {
  return (
    <button class="card" onClick={props.onClick}>
      {props.icon && <Icon name={props.icon} />}
      <strong>{props.title}</strong> <span>{props.children}</span>
    </button>
  );
}
