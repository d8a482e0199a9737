// The list of clues, which the player can strike out.

/** @import { Game } from "./game.js" */
import { all } from "./dom.js";

export const clueButtons = all(".clue");

/** @param {Game} game */
export function listenToClues(game) {
  clueButtons.forEach((button, clue) => {
    button.addEventListener("click", () => {
      const value = game.progress.struck.includes(clue) ? undefined : "struck";
      game.play([{ part: "struck", key: String(clue), value }]);
    });
  });
}

/**
 * @param {Game} game
 * @param {number[]} hinted the clues that a hint uses
 */
export function drawClues(game, hinted) {
  clueButtons.forEach((button, clue) => {
    button.setAttribute("aria-pressed", String(game.progress.struck.includes(clue)));
    button.classList.toggle("hinted", hinted.includes(clue));
  });
}
