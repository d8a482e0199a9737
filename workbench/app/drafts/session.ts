// One draft while it is open: its text, what the engine makes of that, and every way to change it.
//
// Changes are made strictly in turn. While an author types in one field, each keystroke is made on the text as it was
// before the first. So a half-typed word leaves no trace, and an item that is typed over is renamed just once.

import { batch, effect, signal, untracked } from "@preact/signals";
import { editing } from "../engine/engine";
import { withFix } from "../engine/places";
import type { Analysis, Change, Fix, TypedChange } from "../engine/types";
import { History } from "./history";
import { drafts, unsaved, update } from "./store";

/** After a pause of this length, more typing is undone apart from what came before. */
const PAUSE_MS = 1500;
const SOURCE = "source";

/** What is in a field, while that is ahead of the file or is spelled otherwise there. */
export interface Typed {
  change: TypedChange;
  /** Why it could not go into the file. */
  failure?: unknown;
}

export function fieldKey(change: TypedChange): string {
  return `${change.do}:${"field" in change ? change.field : change.row}`;
}

export class Session {
  readonly id: string;
  readonly history = new History();
  /** It lags the text by as long as the engine takes. */
  readonly analysis = signal<Analysis | undefined>(undefined);
  readonly typed = signal<ReadonlyMap<string, Typed>>(new Map());
  /** Why the last change that was not typed failed. */
  readonly failure = signal<unknown>(undefined);
  /** It rises whenever the text changes, but for typing in the source. */
  readonly revision = signal(0);

  #text: string;
  #lastTask: Promise<unknown> = Promise.resolve();
  #tasksLeft = 0;
  #typing: { key: string; before: string; recordedAt: number } | undefined;
  #reading = new AbortController();
  /** A tab that only follows another must store nothing, since it lags and would put back an older text. */
  #madeLastChange = false;

  constructor(id: string, text: string) {
    this.id = id;
    this.#text = text;
    this.history.restore(id, text);
    void this.#read();
    effect(() => {
      if (drafts.value.has(id)) {
        untracked(() => this.#catchUpWithOtherTabs());
      }
    });
  }

  get text(): string {
    return this.#text;
  }

  /** Whether something has been typed or clicked that the file does not have yet. */
  get isBehind(): boolean {
    return this.#tasksLeft > 0 || [...this.typed.value.values()].some((entry) => entry.failure);
  }

  /** It resolves once every change so far has been made. */
  settled(): Promise<unknown> {
    return this.#lastTask;
  }

  type(change: TypedChange): void {
    const [key, entry] = [fieldKey(change), { change }];
    this.typed.value = new Map(this.typed.value).set(key, entry);
    void this.#inTurn(async () => {
      if (this.typed.value.get(key) !== entry) {
        return;
      }
      const before = this.#typing?.key === key ? this.#typing.before : this.#text;
      try {
        const analysis = await editing.call("edit", { text: before, changes: [change] });
        this.#recordTyping(key, analysis.text);
        this.#show(analysis);
      } catch (failure) {
        if (this.typed.value.get(key) === entry) {
          this.typed.value = new Map(this.typed.value).set(key, { change, failure });
        }
      }
      // Whatever is typed into an emptied clue is a new clue, and has nothing to do with the old rule.
      if (change.do === "write_clue" && change.text.trim() === "" && this.#typing) {
        this.#typing.before = this.#text;
      }
    });
  }

  /** The field goes back to showing what the file has, unless its text was refused. */
  leave(key: string): void {
    const entry = this.typed.value.get(key);
    void this.#inTurn(() => {
      this.#typing = undefined;
      this.#dropTyped(entry && !entry.failure ? [entry] : []);
    });
  }

  typeSource(text: string): void {
    void this.#inTurn(() => {
      this.#recordTyping(SOURCE, text);
      this.#store(text);
      void this.#read();
    });
  }

  /** With `about`, nothing happens unless that is still the text. Advice holds only for the text that it was about. */
  change(changes: Change[], about?: string): Promise<void> {
    return this.#replace(async () => {
      if (about === undefined || about === this.#text) {
        const analysis = await editing.call("edit", { text: this.#text, changes });
        this.#record(analysis.text);
        this.#show(analysis);
      }
    });
  }

  applyFix(fix: Fix, about: string): Promise<void> {
    return this.#replace(async () => {
      if (about === this.#text) {
        const fixed = withFix(about, fix);
        this.#record(fixed);
        await this.#become(fixed);
      }
    });
  }

  step(direction: "undo" | "redo"): Promise<void> {
    return this.#replace(() => this.#become(this.history.step(direction, this.#text) ?? this.#text));
  }

  #catchUpWithOtherTabs(): void {
    const stored = () => drafts.value.get(this.id)?.text ?? this.#text;
    if (stored() !== this.#text) {
      void this.#replace(() => {
        this.#madeLastChange = false;
        this.#record(stored());
        return this.#become(stored());
      });
    }
  }

  /** Does some work after which every field is to show what the file has. */
  #replace(work: () => Promise<void>): Promise<void> {
    const typedSoFar = [...this.typed.value.values()];
    return this.#inTurn(async () => {
      this.#typing = undefined;
      this.failure.value = undefined;
      await work();
      this.#dropTyped([...typedSoFar, ...[...this.typed.value.values()].filter((entry) => entry.failure)]);
    });
  }

  #inTurn(task: () => Promise<void> | void): Promise<void> {
    this.#tasksLeft++;
    const done = this.#lastTask
      .then(task)
      .catch((failure: unknown) => void (this.failure.value = failure))
      .finally(() => this.#tasksLeft--);
    this.#lastTask = done;
    return done;
  }

  #dropTyped(entries: Typed[]): void {
    this.typed.value = new Map([...this.typed.value].filter(([, entry]) => !entries.includes(entry)));
  }

  #record(next: string): void {
    if (next !== this.#text) {
      this.history.record(this.#text);
    }
  }

  #recordTyping(key: string, next: string): void {
    if (this.#typing?.key !== key) {
      this.#typing = { key, before: this.#text, recordedAt: -Infinity };
    }
    if (next !== this.#text) {
      if (performance.now() - this.#typing.recordedAt > PAUSE_MS) {
        this.history.record(this.#text);
      }
      this.#typing.recordedAt = performance.now();
    }
  }

  #store(text: string): void {
    this.#text = text;
    if (drafts.value.get(this.id)?.text !== text) {
      this.#madeLastChange = true;
      update(this.id, { text, changed: Date.now(), deleted: false });
    }
  }

  #become(text: string): Promise<void> {
    this.#store(text);
    this.revision.value++;
    return this.#read();
  }

  #show(analysis: Analysis): void {
    this.#reading.abort();
    batch(() => {
      this.#store(analysis.text);
      this.revision.value++;
      this.#take(analysis);
    });
  }

  async #read(): Promise<void> {
    this.#reading.abort();
    const { signal } = (this.#reading = new AbortController());
    try {
      this.#take(await editing.call("edit", { text: this.#text, changes: [] }, signal));
    } catch (failure) {
      if (!signal.aborted) {
        this.analysis.value = undefined;
        this.failure.value = failure;
      }
    }
  }

  #take(analysis: Analysis): void {
    this.analysis.value = analysis;
    const title = analysis.form?.fields.title;
    if (this.#madeLastChange && title !== undefined && title !== drafts.value.get(this.id)?.title) {
      update(this.id, { title });
    }
  }
}

/** A session lasts as long as the tab, so that its changes can still be undone after a look at another draft. */
const sessions = new Map<string, Session>();

export function sessionFor(id: string): Session | undefined {
  const draft = drafts.peek().get(id);
  if (draft && !sessions.has(id)) {
    sessions.set(id, new Session(id, draft.text));
  }
  return draft && sessions.get(id);
}

/** Has the browser ask before the page is left with work that is not saved, and stores what can be undone. */
export function guardLeaving(): void {
  addEventListener("beforeunload", (event) => {
    if (unsaved.value.size > 0 || [...sessions.values()].some((session) => session.isBehind)) {
      event.preventDefault();
    }
  });
  addEventListener("pagehide", () => sessions.forEach(({ id, history, text }) => history.store(id, text)));
}
