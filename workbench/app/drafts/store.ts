// The drafts, in the browser's local storage. Each has a key of its own, so tabs that work on different ones never clash.
//
// A record that this version cannot read is left as it is.

import { computed, signal } from "@preact/signals";

const PREFIX = "puzzle-workbench:draft:";
const VERSION = 1;

/** What is stored, as JSON, with `version` beside it. Its fields are a released format. */
export interface Draft {
  text: string;
  title: string;
  /** In milliseconds since 1970. */
  changed: number;
  /** It is in the bin, from which it can be restored. */
  deleted: boolean;
}

export const drafts = signal<ReadonlyMap<string, Draft>>(new Map());
/** The drafts that storage does not have as they now are. */
export const unsaved = signal<ReadonlySet<string>>(new Set());
/** The records that are damaged, or are from a later version. */
export const unreadable = signal<ReadonlySet<string>>(new Set());
/** How often this tab has found that another changed a draft at the same moment, and has kept both. */
export const forks = signal(0);

/** From the one that changed last. */
export const draftsByAge = computed(() => [...drafts.value].sort(([, a], [, b]) => b.changed - a.changed));

/** Each record as this tab last read or wrote it. */
const lastSeen = new Map<string, string>();

function parse(record: string): Draft | undefined {
  try {
    const { version, text, title, changed, deleted } = JSON.parse(record) as Record<string, unknown>;
    if (version === VERSION && typeof text === "string" && typeof title === "string" && typeof changed === "number") {
      return { text, title, changed, deleted: deleted === true };
    }
  } catch {
    // It is not JSON, or not an object.
  }
  return undefined;
}

function mark(set: typeof unsaved, id: string, isIn: boolean): void {
  if (set.value.has(id) !== isIn) {
    set.value = new Set(isIn ? [...set.value, id] : [...set.value].filter((other) => other !== id));
  }
}

function forget(id: string): void {
  drafts.value = new Map([...drafts.value].filter(([other]) => other !== id));
  mark(unsaved, id, false);
}

function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}

function read(id: string): void {
  const record = localStorage.getItem(PREFIX + id);
  if (record === null) {
    lastSeen.delete(id);
    // Unless it was in the bin, it has been cleared from outside, and this tab has the only copy.
    if (drafts.value.get(id)?.deleted) {
      forget(id);
    } else {
      mark(unsaved, id, drafts.value.has(id));
    }
    return;
  }
  const draft = parse(record);
  mark(unreadable, id, !draft);
  // What could not be saved here must not give way to what another tab has saved.
  if (draft && !unsaved.value.has(id)) {
    lastSeen.set(id, record);
    drafts.value = new Map(drafts.value).set(id, draft);
  }
}

function readAll(): void {
  const stored = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  new Set([...drafts.value.keys(), ...stored.map((key) => key.slice(PREFIX.length))]).forEach(read);
}

/** Reads the drafts, and keeps up with other tabs. It returns false if the browser allows no storage. */
export function openStore(): boolean {
  addEventListener("storage", ({ key }) => {
    if (key === null) {
      readAll();
    } else if (key.startsWith(PREFIX)) {
      read(key.slice(PREFIX.length));
    }
  });
  try {
    readAll();
    return true;
  } catch {
    return false;
  }
}

/** A record that another tab has written, and this one has not seen, becomes a draft of its own. */
function keepUnseen(id: string, text: string): void {
  const record = localStorage.getItem(PREFIX + id);
  const seen = lastSeen.get(id);
  if (record === null || record === seen) {
    return;
  }
  const theirText = parse(record)?.text;
  if (theirText === undefined || (theirText !== text && theirText !== parse(seen ?? "")?.text)) {
    const copy = newId();
    localStorage.setItem(PREFIX + copy, record);
    lastSeen.set(id, record);
    read(copy);
    forks.value++;
  }
}

function write(id: string, draft: Draft): boolean {
  try {
    keepUnseen(id, draft.text);
    const record = JSON.stringify({ version: VERSION, ...draft });
    localStorage.setItem(PREFIX + id, record);
    lastSeen.set(id, record);
    return true;
  } catch {
    return false;
  }
}

/** The draft stays in memory even if it cannot be stored. */
function save(id: string, draft: Draft): void {
  mark(unsaved, id, !write(id, draft));
  drafts.value = new Map(drafts.value).set(id, draft);
}

export function update(id: string, changes: Partial<Draft>): void {
  const draft = drafts.value.get(id);
  if (draft) {
    save(id, { ...draft, ...changes });
  }
}

/** It returns the new draft's id. If a draft has this very text already, that serves instead. */
export function add(text: string, title: string): string {
  const [id] = [...drafts.value].find(([, draft]) => draft.text === text && !draft.deleted) ?? [newId()];
  save(id, { text, title, changed: Date.now(), deleted: false });
  return id;
}

export function emptyBin(): void {
  for (const [id, draft] of drafts.value) {
    if (draft.deleted) {
      forget(id);
      if (lastSeen.delete(id)) {
        localStorage.removeItem(PREFIX + id);
      }
    }
  }
  unsaved.value.forEach((id) => update(id, {}));
}
