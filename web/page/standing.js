// Tells when a game has reached a point that the player should hear of without asking.

/** @import { MarkedCell } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { Question } from "./questions.js" */
import { followUp, followUpFully, isStarved, lastOpenCells } from "./bookkeeping.js";

/**
 * @typedef {object} Standing
 * @property {"playing" | "ticks left" | "full but wrong" | "answered but wrong" | "answers left" | "solved"} stage
 * @property {MarkedCell[]} [ticks] the yeses that would fill the board
 * @property {"right" | "settled"} [board] how far the board is done, if only answers are left
 * @property {Question[]} [wrong]
 * @property {Question[]} [unanswered]
 */

/**
 * The yeses that would fill the board, if each is the last open cell of its line. It goes by the marks alone, right or
 * wrong.
 * @param {Game} game
 * @returns {MarkedCell[] | undefined} nothing if there are still choices to make
 */
function ticksToFill({ board, position }) {
  const lastOpen = [...lastOpenCells(board, position.shown)].flatMap((finding) => finding.marks);
  const ticked = new Map(position.shown);
  lastOpen.forEach(({ cell, mark }) => ticked.set(cell, mark));
  const filled = followUp(board, ticked).marks;

  const essential = board.cells.filter((cell) => board.isEssential(cell));
  // A line is starved for a moment in every double click on its last cell.
  if (!essential.every((cell) => filled.has(cell)) || board.lines.some((line) => isStarved(line, position.shown))) {
    return undefined;
  }
  const missing = essential.filter((cell) => filled.get(cell) === "yes" && !position.shown.has(cell));
  return missing.map((cell) => ({ cell, mark: "yes" }));
}

/**
 * Whether the board has all that the clues allow, where they leave some of it open.
 * @param {Game} game
 */
function isSettled({ board, position }) {
  const certain = board.cells.filter((cell) => board.isEssential(cell) && position.truth.of(cell) !== undefined);
  const yeses = certain.filter((cell) => position.truth.of(cell) === "yes");
  // At a round table the first yes is a free choice, and no achievement.
  const freeYeses = board.rotations > 1 ? 1 : 0;
  const wanted = yeses.length > freeYeses ? yeses : certain;
  if (wanted.length === 0 || position.own.size === 0 || position.mistakes.length > 0) {
    return false;
  }
  const known = followUpFully(board, position.shown).marks;
  return wanted.every((cell) => known.has(cell));
}

/**
 * @param {Game} game
 * @param {Question[]} questions
 * @returns {Standing}
 */
export function standingOf(game, questions) {
  const { board, position, secret } = game;
  const asked = questions.filter((question) => question.verdict !== "unsettled");
  const wrong = asked.filter((question) => question.isWrong && !question.isDraft);
  const unanswered = asked.filter((question) => question.verdict !== "right" && !wrong.includes(question));
  const isAnswered = wrong.length === 0 && unanswered.length === 0;

  if (secret.goal === "grid" && board.cells.length > 0) {
    const ticks = ticksToFill(game);
    if (!ticks) {
      return { stage: "playing" };
    }
    if (position.mistakes.length > 0) {
      return { stage: "full but wrong" };
    }
    if (ticks.length > 0) {
      return { stage: "ticks left", ticks };
    }
    return isAnswered ? { stage: "solved" } : { stage: "answers left", board: "right", wrong, unanswered };
  }

  if (secret.goal === "none" || asked.length === 0) {
    return { stage: "playing" };
  }
  if (isAnswered) {
    return { stage: position.mistakes.length > 0 ? "answered but wrong" : "solved" };
  }
  if (isSettled(game)) {
    return { stage: "answers left", board: "settled", wrong, unanswered };
  }
  return unanswered.length === 0 ? { stage: "answers left", wrong, unanswered } : { stage: "playing" };
}
