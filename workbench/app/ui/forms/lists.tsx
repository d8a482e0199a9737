// The categories, as plain lists, and how the people are arranged.

import { useState } from "preact/hooks";
import type { CategoryRow } from "../../engine/types";
import { asSentence, counted } from "../../words";
import { remarksAt } from "../../drafts/placing";
import { LAYOUTS } from "../layouts";
import { Menu, type Option } from "../parts/choices";
import { Icon, IconButton } from "../parts/icon";
import { Notice } from "../parts/notice";
import type { FormProps } from "./props";
import { RowRemarks } from "./row-remarks";
import { focusField, LabelledField, TextField } from "./text-field";

const SAMPLES = ["Ann, Bob, Cleo", "cat, dog, fish", "7, 8, 9"];
const SHARINGS: Option[] = [
  ["", "Exactly one person"],
  ["any", "Any number of people"],
  ["at least once", "One person or more"],
  ["at most once", "One person or no one"],
];

/** Each way to fill a rectangle of two rows or more. */
function floorPlans(people: number): Option[] {
  const rowCounts = Array.from({ length: people }, (_, index) => index + 1);
  const fitting = rowCounts.filter((rows) => rows > 1 && rows < people && people % rows === 0);
  return fitting.map((rows) => [`${rows}x${people / rows}`, `On a plan of ${rows} rows of ${people / rows}`]);
}

export function Lists(props: FormProps) {
  const { session, form } = props;
  const { guesses, layout = "" } = form.fields;
  if (guesses !== undefined) {
    const change = { do: "set", field: "guesses", text: guesses } as const;
    return (
      <section class="panel stack">
        <h2>Guesses</h2>
        <LabelledField
          session={session}
          change={change}
          label="Each name, and their guess"
          placeholder="Ann 26, Bob 24"
        />
      </section>
    );
  }
  const people = form.categories.find(({ sharing }) => !sharing)?.count ?? 0;
  const add = async () => {
    await session.change([{ do: "add_category" }]);
    requestAnimationFrame(() => focusField("rename_category", form.categories.length)?.select());
  };
  return (
    <section class="panel stack">
      <h2>People and things</h2>
      <p class="faint">List the people first. Each other list has one item for each of them, with commas between.</p>
      {form.categories.map((category, row) => (
        <List key={row} {...props} category={category} row={row} />
      ))}
      <div class="spread">
        <button class="small" id="add-list" onClick={() => void add()}>
          <Icon name="plus" /> Add a list
        </button>
        <div class="inline">
          <Menu
            label="Places"
            value={layout}
            options={[["", "As the clues imply"], ...LAYOUTS, ...floorPlans(people)]}
            onChange={(text) => void session.change([{ do: "set", field: "layout", text }])}
          />
        </div>
      </div>
    </section>
  );
}

function List({ session, remarks, category, row }: FormProps & { category: CategoryRow; row: number }) {
  const [isOpen, setOpen] = useState(false);
  const name = category.name || `list ${row + 1}`;
  const { mend } = category;
  const hasCounts = !SHARINGS.some(([value]) => value === category.sharing);
  const remove = () => {
    void session.change([{ do: "remove_category", row }]);
    document.getElementById("add-list")?.focus();
  };
  return (
    <div class="list">
      <TextField
        session={session}
        change={{ do: "rename_category", row, text: category.name }}
        label={`Name of list ${row + 1}`}
        onEnter={() => focusField("set_items", row)}
      />
      <TextField
        session={session}
        change={{ do: "set_items", row, text: category.items }}
        label={`Items of ${name}`}
        placeholder={SAMPLES[Math.min(row, SAMPLES.length - 1)]}
        describedBy={`list-notes-${row}`}
        hasLines
      />
      <div class="tools">
        <button
          class="link count"
          aria-expanded={isOpen}
          title="Choose how many people have each item"
          onClick={() => setOpen(!isOpen)}
        >
          {counted(category.count, "item")}
          {category.sharing && ", shared"}
        </button>
        <IconButton icon="bin" label={`Delete the list ${name}`} onClick={remove} />
      </div>
      <div class="notes" id={`list-notes-${row}`}>
        {isOpen && (
          <div class="inline">
            <Menu
              label="Each item belongs to"
              value={category.sharing}
              options={hasCounts ? [...SHARINGS, [category.sharing, `So many people: ${category.sharing}`]] : SHARINGS}
              onChange={(text) => void session.change([{ do: "set_sharing", row, text }])}
            />
          </div>
        )}
        {mend && (
          <Notice tone="advice">
            {asSentence(mend.reason)}{" "}
            <button class="link" onClick={() => void session.change([{ do: "set_items", row, text: mend.items }])}>
              {mend.title}
            </button>
          </Notice>
        )}
        {category.count > 0 && <RowRemarks session={session} remarks={remarksAt(remarks, "categories", row)} />}
      </div>
    </div>
  );
}
