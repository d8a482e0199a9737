// What the page says about mistakes, answers and the state of the game.

/** @import { Board, Cell, MarkedCell } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { Question, Verdict } from "./questions.js" */
/** @import { Paragraph } from "./secret.js" */
/** @import { Standing } from "./standing.js" */
import { phrase } from "./phrases.js";

/**
 * @typedef {object} Message
 * @property {"plain" | "hint" | "mistake" | "good" | "solved"} tone
 * @property {Paragraph[]} lines
 * @property {string} [footnote]
 * @property {MarkedCell[]} [marks] that the player is to make
 * @property {Cell[]} [reasons] the cells on which a hint rests
 * @property {number[]} [clues] that a hint uses
 * @property {Cell[]} [mistakes] that it speaks of
 * @property {Question[]} [questions] that it asks the player to see to
 * @property {boolean} [offersEarlierHints] though it is no hint itself
 */

/**
 * @param {Message["tone"]} tone
 * @param {string[]} sentences
 * @returns {Message}
 */
function saying(tone, ...sentences) {
  return { tone, lines: sentences.map((sentence) => [0, sentence]) };
}

/**
 * @param {Board} board
 * @param {Cell} cell
 */
export function nameOfCell(board, { who, item }) {
  return phrase("cell", { who: board.attributes[who].label, item: board.attributes[item].label });
}

/** @param {Question[]} questions */
function aboutWrongAnswers(questions) {
  return questions.map(({ wording }) => phrase("answer-wrong", { question: wording }));
}

/**
 * @param {Game} game
 * @param {Cell[]} cells
 * @param {Question[]} questions
 * @returns {Message}
 */
export function aboutMistakes({ board, position }, cells, questions) {
  const sentences = aboutWrongAnswers(questions);
  if (cells.length > 0) {
    /** @param {Cell} cell */
    const asMarked = (cell) => {
      const gaps = { cell: nameOfCell(board, cell) };
      return position.own.get(cell) === "yes" ? phrase("marked-yes", gaps) : phrase("marked-no", gaps);
    };
    const names = cells.map(asMarked).join("; ");
    sentences.unshift(phrase("marks-wrong", { count: cells.length, cells: names }));
  }
  return { ...saying("mistake", ...sentences), mistakes: cells, questions };
}

/**
 * @param {Verdict} verdict
 * @returns {Message}
 */
export function replyTo(verdict) {
  switch (verdict) {
    case "right":
      return saying("good", phrase("reply-right"));
    case "wrong":
      return saying("mistake", phrase("reply-wrong"));
    case "empty":
      return saying("plain", phrase("reply-empty"));
    case "no number":
      return saying("plain", phrase("reply-no-number"));
    case "unsettled":
      return saying("plain", phrase("reply-unsettled"));
  }
}

/**
 * @param {Standing} standing
 * @returns {Message}
 */
function aboutAnswersLeft({ board, wrong = [], unanswered = [] }) {
  const sentences = aboutWrongAnswers(wrong);
  sentences.push(...unanswered.map(({ wording }) => phrase("answer-left", { question: wording })));
  if (board) {
    sentences.unshift(board === "right" ? phrase("board-right") : phrase("board-settled"));
  }
  return { ...saying(wrong.length > 0 ? "mistake" : "good", ...sentences), questions: [...wrong, ...unanswered] };
}

/**
 * Names those of the questions that have a right answer, and have not been given it.
 * @param {Question[]} questions
 */
export function aboutUnanswered(questions) {
  const unanswered = questions.filter(({ verdict }) => verdict !== "right" && verdict !== "unsettled");
  return aboutAnswersLeft({ stage: "answers left", unanswered });
}

/**
 * @param {Standing} standing
 * @returns {Message | undefined}
 */
export function aboutStanding(standing) {
  switch (standing.stage) {
    case "playing":
      return undefined;
    case "ticks left":
      return { ...saying("good", phrase("ticks-left", { count: standing.ticks?.length ?? 0 })), marks: standing.ticks };
    case "full but wrong":
      return saying("mistake", phrase("full-but-wrong"));
    case "answered but wrong":
      return saying("mistake", phrase("answered-but-wrong"));
    case "answers left":
      return aboutAnswersLeft(standing);
    case "solved":
      return saying("solved", phrase("solved"));
  }
}
