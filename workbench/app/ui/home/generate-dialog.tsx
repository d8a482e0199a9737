// Asks what to generate. One puzzle is opened, and several go into the list of drafts.

import { useState } from "preact/hooks";
import { addDraft } from "../../drafts/starts";
import { making } from "../../engine/engine";
import { type GenerateRequest, GRADES, type Theme } from "../../engine/types";
import { openDraft } from "../../route";
import { capitalized } from "../../words";
import { Menu, type Option, TickBox } from "../parts/choices";
import { Dialog } from "../parts/dialog";
import { Failure } from "../parts/failure";
import { useAction, useJob } from "../parts/job";
import { LAYOUTS } from "../layouts";

/** An author's own puzzle, for which new clues are to be written. */
export interface OwnTheme {
  text: string;
  people: number;
  lists: number;
}

interface Wishes {
  kind: string;
  people: string;
  lists: string;
  grade: string;
  layout: string;
  theme: string;
  count: string;
}

const KINDS: Option[] = [
  ["grid", "Who has what"],
  ["mystery", "A whodunit"],
  ["liars", "Truth-tellers and liars"],
  ["guess", "Guess the number"],
];
const RISING = "rising";
const MOST_AT_ONCE = 60;
const SEEDS = 1_000_000_000;

function numbers(least: number, most: number): Option[] {
  return Array.from({ length: most - least + 1 }, (_, index) => [String(least + index), String(least + index)]);
}

function requestFor(wishes: Wishes, isForChildren: boolean, own: OwnTheme | undefined): GenerateRequest {
  const { kind, grade } = wishes;
  return {
    kind,
    // Truth-tellers and liars have just names and kinds.
    size: kind === "guess" ? undefined : [Number(wishes.people), kind === "liars" ? 2 : Number(wishes.lists)],
    grades: grade === RISING ? ["easy", "medium", "hard"] : GRADES.filter((known) => known === grade),
    layout: kind === "grid" && wishes.layout ? wishes.layout : undefined,
    theme: wishes.theme || undefined,
    own_theme: own?.text,
    for_children: isForChildren,
    count: Number(wishes.count),
    seed: Math.floor(Math.random() * SEEDS),
  };
}

function themeOptions(themes: Theme[], { kind, layout, people }: Wishes): Option[] {
  const languages = new Intl.DisplayNames("en", { type: "language" });
  const suits = ({ uses, size }: Theme) =>
    kind === "guess" || (uses.includes(kind === "grid" ? layout : kind) && size[0] >= Number(people));
  return themes.filter(suits).map(({ name, language }) => {
    const words = capitalized(name.replaceAll("-", " "));
    return [name, language === "en" ? words : `${words} (in ${languages.of(language)})`];
  });
}

export function GenerateDialog({ own, onClose }: { own?: OwnTheme; onClose: () => void }) {
  const [wishes, setWishes] = useState<Wishes>({
    kind: "grid",
    // A whole class would make too big a puzzle.
    people: String(own && own.people <= 6 ? own.people : 4),
    lists: String(own && own.people <= 6 ? own.lists : Math.min(own?.lists ?? 3, 3)),
    grade: "easy",
    layout: own ? "" : "row",
    theme: "",
    count: "1",
  });
  const [isForChildren, setForChildren] = useState(false);
  const themes = useJob((signal) => making.call("themes", null, signal), []);
  const [job, start] = useAction<void>();
  const stories = themeOptions(themes.state === "done" ? themes.value : [], wishes);
  const theme = stories.some(([name]) => name === wishes.theme) ? wishes.theme : "";
  const menu = (wish: keyof Wishes, label: string, options: readonly Option[]) => (
    <Menu
      label={label}
      value={wish === "theme" ? theme : wishes[wish]}
      options={options}
      onChange={(value) => setWishes({ ...wishes, [wish]: value })}
    />
  );

  const generate = async (signal: AbortSignal) => {
    const ids = [];
    for (const text of await making.call("generate", requestFor({ ...wishes, theme }, isForChildren, own), signal)) {
      ids.push(await addDraft(text));
    }
    onClose();
    if (ids.length === 1 && ids[0]) {
      openDraft(ids[0]);
    } else {
      location.hash = "";
    }
  };

  const { kind } = wishes;
  const grades = GRADES.slice(0, -1).map((grade): Option => [grade, capitalized(grade)]);
  return (
    <Dialog title={own ? "Write the clues for me" : "Make one for me"} onClose={onClose}>
      {own && <p>You get a new puzzle about the people and things in your lists. This one stays as it is.</p>}
      <div class="columns">
        {menu("kind", "Kind of puzzle", KINDS)}
        {menu("grade", "Difficulty", wishes.count === "1" ? grades : [...grades, [RISING, "From easy to hard"]])}
        {kind !== "guess" && menu("people", "People", numbers(Math.min(3, own?.people ?? 3), own?.people ?? 8))}
        {(kind === "grid" || kind === "mystery") &&
          menu("lists", "Lists, counting the names", numbers(Math.min(2, own?.lists ?? 2), own?.lists ?? 6))}
        {kind === "grid" && menu("layout", "Places", own ? [["", "As they are now"], ...LAYOUTS] : LAYOUTS)}
        {!own && menu("theme", "Story", [["", "Any"], ...stories])}
        {menu("count", "How many puzzles", numbers(1, MOST_AT_ONCE))}
      </div>
      {own && kind !== "guess" && Number(wishes.people) < own.people && (
        <p>
          It will pick {wishes.people} of your {own.people} people. A puzzle about all of them is much harder.
        </p>
      )}
      <TickBox isOn={isForChildren} onChange={setForChildren}>
        For children: short clues, with one fact each
      </TickBox>
      {job.state === "failed" && <Failure failure={job.failure} />}
      <div class="buttons">
        <button class="primary" onClick={() => start(generate)}>
          {job.state === "working" ? "Making…" : wishes.count === "1" ? "Make it" : "Make them"}
        </button>
      </div>
    </Dialog>
  );
}
