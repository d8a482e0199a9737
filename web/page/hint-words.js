// Puts a hint into words.

/** @import { Board } from "./board.js" */
/** @import { Finding } from "./bookkeeping.js" */
/** @import { Game } from "./game.js" */
/** @import { Hint } from "./hints.js" */
/** @import { Paragraph, Step } from "./secret.js" */
import { otherSide } from "./board.js";
import { listed, phrase } from "./phrases.js";

/**
 * @param {Board} board
 * @param {Finding} finding
 */
function findingInWords(board, { rule, marks, about }) {
  /** @param {string} id */
  const label = (id) => board.attributes[id].label;
  if (rule === "carry") {
    const [first, second, third] = about.map(label);
    const gaps = { first, second, third };
    return marks[0].mark === "yes" ? phrase("hint-carry-yes", gaps) : phrase("hint-carry-no", gaps);
  }
  const [subject] = about;
  const others = listed(marks.map(({ cell }) => label(otherSide(cell, subject))));
  return phrase("hint-last-open", { subject: label(subject), others });
}

/**
 * What can be said of a step that has no words, or whose own words would name the wrong seats.
 * @param {Step} step
 */
function inBrief({ clues, marks }) {
  if (clues.length === 0) {
    return phrase("hint-cells-only");
  }
  const gaps = { count: clues.length, clues: listed(clues.map((clue) => String(clue + 1))) };
  return marks.length === 0 ? phrase("hint-clues-only", gaps) : phrase("hint-cells-and-clues", gaps);
}

/**
 * @param {Game} game
 * @param {Hint} hint
 * @returns {Paragraph[]}
 */
export function hintInWords({ board, secret, position }, { marks, source }) {
  if ("finding" in source) {
    return [[0, findingInWords(board, source.finding)]];
  }
  const { step, rotation } = source;
  // The first step at a round table seats someone anywhere. Once the player has marks, that is no longer a free choice.
  if (board.rotations > 1 && step === secret.hints[0] && marks.length === 1 && position.own.size > 0) {
    const { who, item } = marks[0].cell;
    return [[0, phrase("hint-seating", { who: board.attributes[who].label, item: board.attributes[item].label })]];
  }
  if (rotation === 0 && step.lines.length > 0) {
    return step.lines;
  }
  return step.turned?.[rotation - 1] ?? [[0, inBrief(step)]];
}
