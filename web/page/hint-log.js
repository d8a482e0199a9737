// The hints that the player has been given, so that they can be read again.

/** @import { Game } from "./game.js" */
/** @import { Hint } from "./hints.js" */
/** @import { Message } from "./messages.js" */
/** @import { Paragraph } from "./secret.js" */
import { hintInWords } from "./hint-words.js";
import { hintOfStep } from "./hints.js";
import { phrase } from "./phrases.js";
import { stepKey } from "./secret.js";

/**
 * A hint, in the words that it had when it was given.
 * @typedef {Hint & { lines: Paragraph[] }} GivenHint
 */

/**
 * @param {Hint} a
 * @param {Hint} b
 */
function isSameHint(a, b) {
  if ("step" in a.source && "step" in b.source) {
    return a.source.step === b.source.step && a.source.rotation === b.source.rotation;
  }
  return "finding" in a.source && "finding" in b.source && a.marks[0].cell === b.marks[0].cell;
}

export class HintLog {
  /** @type {GivenHint[]} */
  #given = [];
  /** @type {GivenHint | undefined} */
  current = undefined;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    for (const step of game.secret.hints) {
      if (game.progress.hinted.includes(stepKey(step))) {
        this.add(hintOfStep(game, step));
      }
    }
    this.current = undefined;
  }

  /**
   * Makes a hint the current one, and the latest.
   * @param {Hint} hint
   */
  add(hint) {
    const earlier = this.#given.find((given) => isSameHint(given, hint));
    this.current = earlier ?? { ...hint, lines: hintInWords(this.game, hint) };
    this.#given = [...this.#given.filter((given) => given !== earlier), this.current];
  }

  /** @param {Hint} hint */
  isCurrent(hint) {
    return this.current !== undefined && isSameHint(this.current, hint);
  }

  /**
   * The hint before or after the current one. With none current, the one before is the latest.
   * @param {-1 | 1} direction
   * @returns {GivenHint | undefined}
   */
  beside(direction) {
    const place = this.current ? this.#given.indexOf(this.current) : this.#given.length;
    return this.#given[place + direction];
  }

  clear() {
    this.#given = [];
    this.current = undefined;
  }

  /** Forgets the hints that were for a round table turned another way than the player has now chosen. */
  dropMisleading() {
    const { own, truth, mistakes } = this.game.position;
    if (mistakes.length > 0 || ![...own.values()].includes("yes")) {
      return;
    }
    this.#given = this.#given.filter(({ marks }) => !marks.some(({ cell, mark }) => truth.denies(cell, mark)));
    if (this.current && !this.#given.includes(this.current)) {
      this.current = undefined;
    }
  }

  /**
   * @param {boolean} isRepeated whether the player has asked for a new hint, and got this one again
   * @returns {Message | undefined}
   */
  message(isRepeated) {
    if (!this.current) {
      return undefined;
    }
    const { lines, reasons, source } = this.current;
    const marks = this.current.marks.filter(({ cell, mark }) => this.game.position.shown.get(cell) !== mark);
    /** @type {Message} */
    const message = { tone: "hint", lines, marks, reasons, clues: "step" in source ? source.step.clues : [] };
    if (marks.length === 0 && this.current.marks.length > 0) {
      message.footnote = phrase("hint-done");
    } else if (marks.length > 0 && isRepeated) {
      message.footnote = phrase("hint-unfinished", { count: marks.length });
    }
    return message;
  }
}
