// The texts that undoing and redoing lead to. The latest are put in the tab's own storage, to outlast a reload.

import { computed, signal } from "@preact/signals";

/** The oldest steps are dropped once all of them together are longer than this. */
const MOST_CHARACTERS = 50_000_000;
/** The same for the steps that are stored, in each direction. */
const MOST_STORED_CHARACTERS = 500_000;
const PREFIX = "puzzle-workbench:history:";

/** As many of the last texts as fit in a length. */
function latest(texts: readonly string[], mostCharacters: number): string[] {
  let length = 0;
  return texts.slice(texts.findLastIndex((text) => (length += text.length) > mostCharacters) + 1);
}

function isTexts(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((text) => typeof text === "string");
}

export class History {
  readonly #past = signal<readonly string[]>([]);
  readonly #future = signal<readonly string[]>([]);
  readonly canUndo = computed(() => this.#past.value.length > 0);
  readonly canRedo = computed(() => this.#future.value.length > 0);

  /** Takes note of a text that is about to be changed. */
  record(text: string): void {
    this.#past.value = latest([...this.#past.value, text], MOST_CHARACTERS);
    this.#future.value = [];
  }

  /** The text that takes the place of `current`, if there is one. */
  step(direction: "undo" | "redo", current: string): string | undefined {
    const [from, to] = direction === "undo" ? [this.#past, this.#future] : [this.#future, this.#past];
    const text = from.value.at(-1);
    if (text !== undefined) {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, current];
    }
    return text;
  }

  /** If storage fails, only the steps are lost, and not the draft. */
  store(id: string, text: string): void {
    const [past, future] = [this.#past, this.#future].map(({ value }) => latest(value, MOST_STORED_CHARACTERS));
    try {
      sessionStorage.setItem(PREFIX + id, JSON.stringify({ past, text, future }));
    } catch {
      // It is full or switched off.
    }
  }

  /** If another tab has changed the draft since, that becomes the last step. */
  restore(id: string, current: string): void {
    try {
      const { past, text, future } = JSON.parse(sessionStorage.getItem(PREFIX + id) ?? "{}") as Record<string, unknown>;
      if (isTexts(past) && isTexts(future) && typeof text === "string") {
        this.#past.value = past;
        this.#future.value = future;
        if (text !== current) {
          this.record(text);
        }
      }
    } catch {
      // Storage is switched off, or the record is damaged.
    }
  }
}
