// The first release's pages ticked one cell of a round table for the player, and left it out of what they saved.
//
// That cell was where the release's explanation started. Today's explanation usually starts there too, but it has
// more moves to choose from, so what was saved gets the last word: a locked cell never has a mark in it.

/** @import { Board, Mark } from "./board.js" */

/**
 * @param {Board} board
 * @param {string} letters the right marks, as in the secret
 * @param {string | null} likeliest the key of the cell where today's explanation starts, if the table can be turned
 * @param {Record<string, Mark>} saved
 * @returns {string | undefined} the key of the locked cell, if there was one and it can be told
 */
export function lockedCellOf(board, letters, likeliest, saved) {
  if (likeliest === null) {
    return undefined;
  }
  if (!(likeliest in saved)) {
    return likeliest;
  }
  const unmarked = board.cells.filter((cell) => letters[cell.index] === "y" && !(cell.key in saved));
  return unmarked.length === 1 ? unmarked[0].key : undefined;
}
