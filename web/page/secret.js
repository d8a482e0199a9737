// What the page must know and not show. `src/render/secret.rs` writes it.

/**
 * The ids of a cell's two attributes, in either order, and whether it is a yes.
 * @typedef {[string, string, boolean]} StepMark
 */
/**
 * A paragraph, after how deep it lies in what-ifs.
 * @typedef {[number, string]} Paragraph
 */
/**
 * A step of the explanation.
 * @typedef {object} Step
 * @property {Paragraph[]} lines none, unless the page is in English
 * @property {number[]} clues from 0
 * @property {StepMark[]} marks
 * @property {StepMark[]} reasons the marks on which it rests
 * @property {Paragraph[][]} [turned] its lines with a round table turned by one seat, by two, and so on
 */
/**
 * @typedef {object} Secret
 * @property {string} truth for each cell: y, n, or ? where solutions differ
 * @property {"grid" | "answers" | "number" | "none"} goal
 * @property {(string | null)[]} answers for each question, its answer if it has only one
 * @property {string | null} number the answer of a guess puzzle
 * @property {Step[]} hints
 */

/**
 * @param {string} scrambled
 * @returns {Secret}
 */
export function unscramble(scrambled) {
  let state = 2463534242;
  const bytes = Uint8Array.from(atob(scrambled), (character) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return character.charCodeAt(0) ^ (state >>> 24);
  });
  return JSON.parse(new TextDecoder().decode(bytes));
}

/**
 * What a step that has been shown is saved as.
 * @param {Step} step
 */
export function stepKey({ lines, clues, marks }) {
  return lines.length > 0 ? lines[0][1] : JSON.stringify([clues, marks]);
}
