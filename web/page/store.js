// Keeps progress in the browser's local storage, which other tabs of the same puzzle share.
//
// A tab never writes its own copy over theirs. It reads what is stored, makes its one change, and writes that back.

/** @import { FindLockedCell, Progress } from "./progress.js" */
import { blankProgress, readProgress } from "./progress.js";

export class Store {
  /** Whether the browser has refused to keep the latest changes, or to be read at all. */
  isFailing = false;
  /**
   * The changes that could not be saved. They are made again on each reading, until a save succeeds.
   * @type {((progress: Progress) => void)[]}
   */
  #unsaved = [];
  /** @type {string | null} */
  #lastRead = null;

  /**
   * @param {string} key
   * @param {FindLockedCell} findLockedCell
   */
  constructor(key, findLockedCell) {
    this.key = key;
    this.findLockedCell = findLockedCell;
  }

  #stored() {
    try {
      this.#lastRead = localStorage.getItem(this.key);
    } catch {
      this.isFailing = true;
    }
    return this.#lastRead === null ? blankProgress() : readProgress(this.#lastRead, this.findLockedCell);
  }

  read() {
    const progress = this.#stored() ?? blankProgress();
    this.#unsaved.forEach((change) => change(progress));
    return progress;
  }

  /** @param {(progress: Progress) => void} change */
  update(change) {
    this.#unsaved.push(change);
    try {
      if (!this.#stored()) {
        // It is damaged, or a later release wrote it. Either way it may be someone's work.
        localStorage.setItem(`${this.key}:unread`, this.#lastRead ?? "");
      }
      localStorage.setItem(this.key, JSON.stringify(this.read()));
      this.#unsaved = [];
      this.isFailing = false;
    } catch {
      this.isFailing = true;
    }
  }

  /** @param {() => void} listener called when another tab may have made a change */
  watch(listener) {
    window.addEventListener("storage", (event) => {
      if (event.key === this.key) {
        listener();
      }
    });
    // A page that the Back button brings back has heard nothing while it was away.
    window.addEventListener("pageshow", listener);
  }
}
