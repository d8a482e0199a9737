// The state of play. Every change goes through here, and the views draw what they find here.

/** @import { Board, Cell, Mark, Marks } from "./board.js" */
/** @import { Edit } from "./progress.js" */
/** @import { Secret } from "./secret.js" */
/** @import { Store } from "./store.js" */
/** @import { Truth } from "./truth.js" */
import { carries, followUp } from "./bookkeeping.js";
import { applyEdit, editsToClear, inverseOf } from "./progress.js";
import { bestFittingTruth } from "./truth.js";

/**
 * The board as it stands.
 * @typedef {object} Position
 * @property {Marks} own the marks that the player has made
 * @property {Marks} shown those, and the ones that the page adds
 * @property {Truth} truth
 * @property {Cell[]} mistakes
 */

/**
 * @param {Cell} cell
 * @param {Mark | undefined} mark
 * @returns {Edit}
 */
export function marking(cell, mark) {
  return { part: "marks", key: cell.key, value: mark };
}

export class Game {
  /**
   * For each move, the edits that take it back. They touch nothing else, so they spare what another tab has done.
   * @type {Edit[][]}
   */
  #undoings = [];
  /** @type {Edit[][]} */
  #redoings = [];
  /** @type {(() => void)[]} */
  #listeners = [];

  /**
   * @param {Board} board
   * @param {Secret} secret
   * @param {Store} store
   */
  constructor(board, secret, store) {
    this.board = board;
    this.secret = secret;
    this.store = store;
    this.progress = store.read();
    this.position = this.#currentPosition();
    store.watch(() => this.refresh());
  }

  /** @returns {Position} */
  #currentPosition() {
    /** @type {Marks} */
    const own = new Map();
    for (const [key, mark] of Object.entries(this.progress.marks)) {
      const cell = this.board.cellWithKey(key);
      if (cell) {
        own.set(cell, mark);
      }
    }
    const shown = followUp(this.board, own, this.progress.carries ? [carries] : []).marks;
    const truth = bestFittingTruth(this.board, this.secret.truth, own);
    return { own, shown, truth, mistakes: truth.mistakesIn(own) };
  }

  /** @param {() => void} listener called after every change */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  refresh() {
    this.progress = this.store.read();
    this.position = this.#currentPosition();
    this.#listeners.forEach((listener) => listener());
  }

  get canUndo() {
    return this.#undoings.length > 0;
  }

  get canRedo() {
    return this.#redoings.length > 0;
  }

  /**
   * Saves some edits.
   * @param {Edit[]} edits
   * @returns {Edit[]} the edits that take them back
   */
  #save(edits) {
    const before = this.store.read();
    const changes = edits.filter((edit) => inverseOf(before, edit).value !== edit.value);
    if (changes.length > 0) {
      this.store.update((progress) => changes.forEach((edit) => applyEdit(progress, edit)));
    }
    return changes.map((edit) => inverseOf(before, edit));
  }

  /**
   * Makes a move.
   * @param {Edit[]} edits
   */
  play(edits) {
    const undoing = this.#save(edits);
    if (undoing.length > 0) {
      this.#undoings.push(undoing);
      this.#redoings = [];
    }
    this.refresh();
  }

  /**
   * Makes an edit as part of the last move, if that changed only the same thing. So a double click is undone at once,
   * and so is a typed answer.
   * @param {Edit} edit
   */
  amend(edit) {
    const last = this.#undoings.at(-1);
    if (last?.length === 1 && last[0].part === edit.part && last[0].key === edit.key && last[0].value !== edit.value) {
      this.#save([edit]);
      this.#redoings = [];
      this.refresh();
    } else {
      this.play([edit]);
    }
  }

  undo() {
    this.#replay(this.#undoings, this.#redoings);
  }

  redo() {
    this.#replay(this.#redoings, this.#undoings);
  }

  /**
   * @param {Edit[][]} from
   * @param {Edit[][]} to
   */
  #replay(from, to) {
    const inverse = this.#save(from.pop() ?? []);
    if (inverse.length > 0) {
      to.push(inverse);
    }
    this.refresh();
  }

  startAgain() {
    this.store.update((progress) => (progress.hinted = []));
    this.play(editsToClear(this.store.read()));
  }

  /** @param {boolean} isWanted */
  setCarrying(isWanted) {
    this.store.update((progress) => (progress.carries = isWanted));
    this.refresh();
  }

  /** @param {string} firstLine of a step that has been shown */
  noteHint(firstLine) {
    this.store.update((progress) => (progress.hinted = [...new Set([...progress.hinted, firstLine])]));
    this.refresh();
  }
}
