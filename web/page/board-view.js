// Draws the marks on the board, with the mistakes and the cells of a hint.

/** @import { Cell } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { Message } from "./messages.js" */
import { setAttribute } from "./dom.js";
import { nameOfCell } from "./messages.js";
import { phrase } from "./phrases.js";

/**
 * How a cell's mark looks. The page has added those that are "crossed" or "carried".
 * @typedef {"" | "yes" | "no" | "crossed" | "carried"} Look
 */
/** @typedef {"" | "yes" | "no" | "reason"} PartInHint */

/** @type {Record<Look, (cell: string) => string>} */
const CELL_LABELS = {
  "": (cell) => phrase("cell-open", { cell }),
  yes: (cell) => phrase("cell-yes", { cell }),
  no: (cell) => phrase("cell-no", { cell }),
  crossed: (cell) => phrase("cell-ruled-out", { cell }),
  carried: (cell) => phrase("cell-follows", { cell }),
};

/** @type {Record<PartInHint, string>} */
const HINT_NOTES = {
  "": "",
  yes: phrase("cell-to-tick"),
  no: phrase("cell-to-cross"),
  reason: phrase("cell-is-reason"),
};

/**
 * @param {Game} game
 * @param {Cell} cell
 * @returns {Look}
 */
function lookOf({ position }, cell) {
  const shown = position.shown.get(cell);
  if (shown === undefined || position.own.has(cell)) {
    return shown ?? "";
  }
  return shown === "yes" ? "carried" : "crossed";
}

/**
 * @param {Game} game
 * @param {HTMLElement[]} buttons for each cell
 * @param {Message | undefined} message
 * @param {Cell[]} flagged the mistakes to show
 */
export function drawBoard(game, buttons, message, flagged) {
  /** @type {Map<Cell, PartInHint>} */
  const parts = new Map();
  message?.reasons?.forEach((cell) => parts.set(cell, "reason"));
  message?.marks?.forEach(({ cell, mark }) => parts.set(cell, mark));
  const wrong = new Set(flagged);

  for (const cell of game.board.cells) {
    const button = buttons[cell.index];
    const look = lookOf(game, cell);
    if (button.dataset.mark !== look) {
      button.dataset.mark = look;
      button.setAttribute("aria-label", CELL_LABELS[look](nameOfCell(game.board, cell)));
    }
    const part = parts.get(cell) ?? "";
    setAttribute(button, "data-hint", part);
    setAttribute(button, "title", wrong.has(cell) ? phrase("cell-is-wrong") : HINT_NOTES[part]);
    button.classList.toggle("wrong", wrong.has(cell));
  }
}
