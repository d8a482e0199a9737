// Labelled menus and tick boxes.

import type { ComponentChildren } from "preact";

/** A value, and the words for it. */
export type Option = readonly [value: string, words: string];

interface MenuProps {
  label: string;
  value: string;
  options: readonly Option[];
  onChange: (value: string) => void;
}

/** A value that is none of the options is offered too, so that the menu never shows what is not so. */
export function Menu({ label, value, options, onChange }: MenuProps) {
  const all = options.some(([known]) => known === value) ? options : [...options, [value, value] as const];
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {all.map(([known, words]) => (
          <option key={known} value={known}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

export function TickBox(props: { isOn: boolean; onChange: (isOn: boolean) => void; children: ComponentChildren }) {
  return (
    <label class="tick-box">
      <input type="checkbox" checked={props.isOn} onChange={(event) => props.onChange(event.currentTarget.checked)} />
      <span>{props.children}</span>
    </label>
  );
}
