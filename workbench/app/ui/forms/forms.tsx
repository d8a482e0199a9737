// The file as forms, in the order in which a puzzle is written.

import { useEffect } from "preact/hooks";
import type { Reviewed } from "../../drafts/checker";
import type { Session } from "../../drafts/session";
import type { Analysis, Field } from "../../engine/types";
import { draftAddress } from "../../route";
import { asSentence } from "../../words";
import type { Remark } from "../../drafts/placing";
import { assumed } from "../home/start";
import { Menu } from "../parts/choices";
import { Notice } from "../parts/notice";
import { Clues } from "./clues";
import { Lists } from "./lists";
import type { FormProps } from "./props";
import { Questions } from "./questions";
import { LabelledField } from "./text-field";

export function Forms(props: { session: Session; analysis: Analysis; remarks: Remark[]; review?: Reviewed }) {
  const { session, analysis, remarks, review } = props;
  const { form, names } = analysis;
  useEffect(() => {
    const isBlank = form?.fields.title === "" && form.categories.every(({ count }) => count === 0);
    if (isBlank && document.activeElement === document.body) {
      document.getElementById("set:title")?.focus();
    }
  }, [session]);
  if (!form) {
    return (
      <Notice tone="warning">
        <p>The forms cannot show this puzzle. {analysis.obstacles.map(({ message }) => asSentence(message))}</p>
        <p>
          Undo the last change, or <a href={draftAddress(session.id, "source")}>edit its source</a>.
        </p>
      </Notice>
    );
  }
  const parts = { session, form, remarks };
  const assumptions = assumed.value?.id === session.id ? assumed.value.assumptions : [];
  return (
    <div class="stack forms">
      {assumptions.length > 0 && (
        <Notice tone="warning" onClose={() => (assumed.value = undefined)}>
          <strong>Check what was assumed in reading it.</strong> {assumptions.map(asSentence).join(" ")}
        </Notice>
      )}
      <section class="panel stack" aria-label="Title and story">
        <Setting {...parts} field="title" label="Title" placeholder="The Pet Show" />
        <Setting {...parts} field="story" label="Story" placeholder="A line or two that sets the scene" hasLines />
      </section>
      <Lists {...parts} />
      <Clues {...parts} names={names} review={review} />
      <Questions {...parts} names={names} />
      <MoreSettings {...parts} />
    </div>
  );
}

function Setting(props: FormProps & { field: Field; label: string; placeholder?: string; hasLines?: boolean }) {
  const { session, form, field, label, placeholder, hasLines } = props;
  const change = { do: "set", field, text: form.fields[field] ?? "" } as const;
  return (
    <LabelledField session={session} change={change} label={label} placeholder={placeholder} hasLines={hasLines} />
  );
}

function MoreSettings(parts: FormProps) {
  const { session, form } = parts;
  const menu = (field: Field, label: string, options: [string, string][]) => (
    <Menu
      label={label}
      value={form.fields[field] ?? ""}
      options={options}
      onChange={(text) => void session.change([{ do: "set", field, text }])}
    />
  );
  const lists = form.categories.map(({ name }): [string, string] => [name, name]);
  return (
    <details class="panel">
      <summary>More settings</summary>
      <div class="columns">
        <Setting {...parts} field="author" label="Author" />
        {menu("language", "Language that players read", [
          ["", "English"],
          ["es", "Spanish"],
          ["de", "German"],
        ])}
        <Setting {...parts} field="person" label="Word for one of the people" placeholder="person" />
        <Setting {...parts} field="people" label="Word for several" placeholder="people" />
        <Setting {...parts} field="position" label="Word for a place" placeholder="house" />
        <Setting {...parts} field="verb" label="Word for being in a place" placeholder="lives" />
        <Setting {...parts} field="roles" label="Roles that just one person has" placeholder="captain" />
        {menu("order", "List that gives the places", [["", "None"], ...lists])}
      </div>
    </details>
  );
}
