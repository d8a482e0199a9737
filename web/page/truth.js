// Judges a player's marks. A round table is right in any rotation, so it is judged by the one that fits them best.

/** @import { Board, Cell, Mark, Marks } from "./board.js" */

/** @type {Record<string, Mark | undefined>} */
const MARK_OF_LETTER = { y: "yes", n: "no" };

/** The right marks, in one rotation. */
export class Truth {
  /**
   * @param {Board} board
   * @param {string} letters as in the secret
   * @param {number} rotation by how many seats everyone has moved on from where the secret has them
   */
  constructor(board, letters, rotation) {
    this.board = board;
    this.letters = letters;
    this.rotation = rotation;
  }

  /**
   * @param {Cell} cell
   * @returns {Mark | undefined} nothing if the clues leave it open
   */
  of(cell) {
    return MARK_OF_LETTER[this.letters[this.board.turned(cell, -this.rotation).index]];
  }

  /**
   * @param {Cell} cell
   * @param {Mark} mark
   */
  denies(cell, mark) {
    return (this.of(cell) ?? mark) !== mark;
  }

  /**
   * The cells whose marks are wrong, in the order of the page.
   * @param {Marks} marks
   */
  mistakesIn(marks) {
    const wrong = [...marks].filter(([cell, mark]) => this.denies(cell, mark)).map(([cell]) => cell);
    return wrong.sort((a, b) => a.index - b.index);
  }
}

/**
 * The rotation with the fewest mistakes, and of those the one with the fewest wrong yeses. If that leaves a choice,
 * later marks take the blame, since a first mark is never wrong by itself.
 * @param {Board} board
 * @param {string} letters
 * @param {Marks} marks
 */
export function bestFittingTruth(board, letters, marks) {
  const candidates = Array.from({ length: board.rotations }, (_, rotation) => {
    const truth = new Truth(board, letters, rotation);
    const mistakes = truth.mistakesIn(marks);
    return {
      truth,
      mistakes: mistakes.length,
      wrongYeses: mistakes.filter((cell) => marks.get(cell) === "yes").length,
      firstMistake: [...marks].findIndex(([cell, mark]) => truth.denies(cell, mark)),
    };
  });
  candidates.sort((a, b) => a.mistakes - b.mistakes || a.wrongYeses - b.wrongYeses || b.firstMistake - a.firstMistake);
  return candidates[0].truth;
}
