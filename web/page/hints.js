// Chooses the next hint, for a player whose marks are right but who may have gone their own way.
//
// A player who has only followed the explanation gets its next step. Anyone else is spared the steps that their marks
// imply. The steps build on one another, so once all the marks of the earlier steps are on the board, or follow from it
// by bookkeeping, the same is true of the next step's reasons. If one of those is not showing yet, the hint is the
// bookkeeping that leads to it.

/** @import { Board, Cell, MarkedCell, Marks } from "./board.js" */
/** @import { Finding } from "./bookkeeping.js" */
/** @import { Game } from "./game.js" */
/** @import { Step, StepMark } from "./secret.js" */
import { followUp, followUpFully } from "./bookkeeping.js";
import { stepKey } from "./secret.js";

/**
 * A step of the explanation, or a piece of bookkeeping, on the board as the player has turned it.
 * @typedef {object} Hint
 * @property {MarkedCell[]} marks
 * @property {Cell[]} reasons
 * @property {{ step: Step, rotation: number } | { finding: Finding }} source
 */

/**
 * @param {Board} board
 * @param {StepMark[]} marks
 * @param {number} rotation
 * @returns {MarkedCell[]}
 */
function onBoard(board, marks, rotation) {
  return marks.flatMap(([first, second, holds]) => {
    const cell = board.cellAt(first, second);
    return cell ? [{ cell: board.turned(cell, rotation), mark: holds ? "yes" : "no" }] : [];
  });
}

/**
 * @param {Game} game
 * @param {Step} step
 * @returns {Hint}
 */
export function hintOfStep({ board, position }, step) {
  const { rotation } = position.truth;
  const reasons = onBoard(board, step.reasons, rotation).map(({ cell }) => cell);
  return { marks: onBoard(board, step.marks, rotation), reasons, source: { step, rotation } };
}

/**
 * The first piece of bookkeeping on the way to a cell: one whose own reasons are all showing.
 * @param {Game} game
 * @param {Map<Cell, Finding>} findings
 * @param {Cell} target
 * @returns {Hint | undefined}
 */
function bookkeepingTowards({ position }, findings, target) {
  let finding = findings.get(target);
  while (finding) {
    const hidden = finding.reasons.find((cell) => !position.shown.has(cell));
    if (!hidden) {
      return { marks: finding.marks, reasons: finding.reasons, source: { finding } };
    }
    finding = findings.get(hidden);
  }
  return undefined;
}

/**
 * A step that does the same bookkeeping, if there is one, since it speaks in the puzzle's own words.
 * @param {Game} game
 * @param {Hint[]} steps
 * @param {Hint} bookkeeping
 */
function inPuzzlesWords({ position }, steps, bookkeeping) {
  const { cell } = bookkeeping.marks[0];
  const same = steps.find(
    ({ marks, reasons, source }) =>
      "step" in source &&
      source.step.clues.length === 0 &&
      marks.some((marked) => marked.cell === cell) &&
      reasons.length > 0 &&
      reasons.every((reason) => position.shown.has(reason)),
  );
  return same ?? bookkeeping;
}

/**
 * The first step that has a mark to make, unless the player has a mark that the steps up to it do not give.
 * @param {Game} game
 * @param {Hint[]} steps
 */
function nextStepInOrder({ board, position }, steps) {
  /** @type {Marks} */
  const given = new Map();
  for (const step of steps) {
    step.marks.forEach(({ cell, mark }) => given.set(cell, mark));
    if (step.marks.some(({ cell }) => !position.shown.has(cell))) {
      const explained = followUp(board, given).marks;
      return [...position.own.keys()].every((cell) => explained.has(cell)) ? step : undefined;
    }
  }
  return undefined;
}

/**
 * @param {Game} game
 * @returns {Hint | undefined}
 */
export function nextHint(game) {
  const { board, position, progress, secret } = game;
  const steps = secret.hints.map((step) => hintOfStep(game, step));
  const inOrder = nextStepInOrder(game, steps);
  if (inOrder) {
    return inOrder;
  }
  const known = followUpFully(board, position.shown);

  /** @param {Cell[]} cells */
  const helpToShow = (cells) => {
    const hidden = cells.find((cell) => known.findings.has(cell));
    const bookkeeping = hidden && bookkeepingTowards(game, known.findings, hidden);
    return bookkeeping && inPuzzlesWords(game, steps, bookkeeping);
  };
  const yesesToMake = [...known.findings.keys()].filter(
    (cell) => board.isEssential(cell) && known.marks.get(cell) === "yes",
  );

  const isOnlyBookkeepingLeft = board.cells.every((cell) => !board.isEssential(cell) || known.marks.has(cell));
  if (secret.goal === "grid" && isOnlyBookkeepingLeft) {
    return helpToShow(yesesToMake);
  }

  // A last step that marks nothing draws the answer from the board. Whoever has its reasons needs no other step.
  const last = steps.at(-1);
  const canConclude =
    last?.marks.length === 0 && last.reasons.length > 0 && last.reasons.every((cell) => known.marks.has(cell));

  const next = (canConclude ? [last] : steps).find(({ marks, source }) => {
    const isRead = "step" in source && progress.hinted.includes(stepKey(source.step));
    return marks.length > 0 ? marks.some(({ cell }) => !known.marks.has(cell)) : !isRead;
  });
  if (next) {
    return helpToShow(next.reasons) ?? next;
  }
  return canConclude ? undefined : helpToShow(yesesToMake);
}
