// The marks that follow from other marks with no clue at all.
//
// They are worked out afresh from the player's own marks and never saved, so taking back a yes takes back all that
// came of it.

/** @import { Board, Cell, Line, Mark, MarkedCell, Marks } from "./board.js" */
import { otherSide } from "./board.js";

/**
 * Some new marks, and why they follow.
 * @typedef {object} Finding
 * @property {"full line" | "last open" | "carry"} rule
 * @property {MarkedCell[]} marks
 * @property {Cell[]} reasons
 * @property {string[]} about the subject of the line; or for a carry, the attributes from one end to the other
 */
/** @typedef {(board: Board, marks: Marks) => Iterable<Finding>} Rule */

/**
 * @param {Line} line
 * @param {Marks} marks
 * @param {Mark | undefined} mark
 */
function cellsMarked(line, marks, mark) {
  return line.cells.filter((cell) => marks.get(cell) === mark);
}

/**
 * Whether so much of a line is crossed out that it cannot have the yeses that it needs.
 * @param {Line} line
 * @param {Marks} marks
 */
export function isStarved(line, marks) {
  return line.cells.length - cellsMarked(line, marks, "no").length < line.least;
}

/**
 * A line that has all its yeses is crossed out elsewhere.
 * @type {Rule}
 */
function* fullLines(board, marks) {
  for (const line of board.lines) {
    const yeses = cellsMarked(line, marks, "yes");
    const open = yeses.length >= line.most ? cellsMarked(line, marks, undefined) : [];
    if (open.length > 0) {
      const crosses = open.map((cell) => /** @type {MarkedCell} */ ({ cell, mark: "no" }));
      yield { rule: "full line", marks: crosses, reasons: yeses, about: [line.subject] };
    }
  }
}

/**
 * A line with only as many cells left as it needs has a yes in each.
 * @type {Rule}
 */
export function* lastOpenCells(board, marks) {
  for (const line of board.lines) {
    const crosses = cellsMarked(line, marks, "no");
    const open = line.cells.length - crosses.length === line.least ? cellsMarked(line, marks, undefined) : [];
    if (open.length > 0) {
      const yeses = open.map((cell) => /** @type {MarkedCell} */ ({ cell, mark: "yes" }));
      yield { rule: "last open", marks: yeses, reasons: crosses, about: [line.subject] };
    }
  }
}

/**
 * What is known of one side of a yes holds for its other side, in another block of the staircase.
 * @type {Rule}
 */
export function* carries(board, marks) {
  if (!board.isStaircase) {
    return;
  }
  for (const link of board.cells.filter((cell) => marks.get(cell) === "yes")) {
    yield* carriesOver(board, marks, link, link.who);
    yield* carriesOver(board, marks, link, link.item);
  }
}

/**
 * @param {Board} board
 * @param {Marks} marks
 * @param {Cell} link a yes
 * @param {string} first the side of it to which marks are carried
 * @returns {Iterable<Finding>}
 */
function* carriesOver(board, marks, link, first) {
  const second = otherSide(link, first);
  for (const source of board.cellsOf(second)) {
    const mark = marks.get(source);
    // Shared items limit this. That Ann and the dog's owner are both knights does not make them one person, and that
    // Ann, a knight, has no dog does not mean that no knight has.
    if (mark === undefined || !board.isDefinite(mark === "yes" ? second : first)) {
      continue;
    }
    const third = otherSide(source, second);
    const cell = board.cellAt(first, third);
    if (cell && !marks.has(cell)) {
      yield { rule: "carry", marks: [{ cell, mark }], reasons: [link, source], about: [first, second, third] };
    }
  }
}

/**
 * Crosses out full lines, and applies any other rules until they find nothing new. It goes in rounds, each of which
 * uses only what the rounds before it found, so every mark is reached by a shortest way.
 * @param {Board} board
 * @param {Marks} given
 * @param {Rule[]} rules
 * @returns {{ marks: Marks, findings: Map<Cell, Finding> }} all the marks, and what led to each new one, in order
 */
export function followUp(board, given, rules = []) {
  const marks = new Map(given);
  /** @type {Map<Cell, Finding>} */
  const findings = new Map();
  /** @param {Finding} finding */
  const accept = (finding) => {
    for (const { cell, mark } of finding.marks.filter(({ cell }) => !marks.has(cell))) {
      marks.set(cell, mark);
      findings.set(cell, finding);
    }
  };
  let round;
  do {
    [...fullLines(board, marks)].forEach(accept);
    round = rules.flatMap((rule) => [...rule(board, marks)]);
    round.forEach(accept);
  } while (round.length > 0);
  return { marks, findings };
}

/**
 * All that bookkeeping can make of some marks.
 * @param {Board} board
 * @param {Marks} marks
 */
export function followUpFully(board, marks) {
  return followUp(board, marks, [lastOpenCells, carries]);
}
