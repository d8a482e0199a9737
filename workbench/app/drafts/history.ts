// The texts that undoing and redoing lead to.

import { computed, signal } from "@preact/signals";

/** The oldest steps are dropped once all of them together are longer than this. */
const MOST_CHARACTERS = 50_000_000;

export class History {
  readonly #past = signal<readonly string[]>([]);
  readonly #future = signal<readonly string[]>([]);
  readonly canUndo = computed(() => this.#past.value.length > 0);
  readonly canRedo = computed(() => this.#future.value.length > 0);

  /** Takes note of a text that is about to be changed. */
  record(text: string): void {
    const past = [...this.#past.value, text];
    let length = 0;
    const firstDropped = past.findLastIndex((earlier) => (length += earlier.length) > MOST_CHARACTERS);
    this.#past.value = past.slice(firstDropped + 1);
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
}
