// What is saved of a game, and the edits that can be made to it.

/** @import { Mark } from "./board.js" */

/**
 * Every later release must still read this shape. Pages of earlier releases stay in players' hands, and they throw
 * away any version but 1, so the shape grows by optional fields.
 * @typedef {object} Progress
 * @property {1} version
 * @property {Record<string, Mark>} marks by the key of the cell
 * @property {number[]} struck clues, from 0
 * @property {Record<string, string>} answers by question, from 0, or "number"
 * @property {string[]} hinted the first line of each step that has been shown
 * @property {boolean} [carries] whether marks are to be carried across the staircase's blocks
 * @property {true} [hasEveryMark] missing if it was saved by a page that locked one seat of a round table
 */
/**
 * A new value for a mark or an answer, or "struck" for a clue. No value clears it.
 * @typedef {object} Edit
 * @property {"marks" | "answers" | "struck"} part
 * @property {string} key
 * @property {string | undefined} value
 */

/**
 * Given the marks that an earlier page saved, finds the key of any cell that it ticked without saving.
 * @typedef {(saved: Record<string, Mark>) => string | undefined} FindLockedCell
 */

/** @returns {Progress} */
export function blankProgress() {
  return { version: 1, marks: {}, struck: [], answers: {}, hinted: [], hasEveryMark: true };
}

/**
 * @param {unknown} value
 * @param {(entry: unknown) => boolean} isEntry
 */
function isCollectionOf(value, isEntry) {
  return typeof value === "object" && value !== null && Object.values(value).every(isEntry);
}

/**
 * @param {string} text
 * @returns {Progress | undefined} nothing if it is not progress in a shape that this page knows
 */
function parseProgress(text) {
  let saved;
  try {
    saved = JSON.parse(text);
  } catch {
    return undefined;
  }
  const isWhole =
    saved?.version === 1 &&
    isCollectionOf(saved.marks, (mark) => mark === "yes" || mark === "no") &&
    isCollectionOf(saved.answers, (answer) => typeof answer === "string") &&
    Array.isArray(saved.struck) &&
    Array.isArray(saved.hinted);
  return isWhole ? saved : undefined;
}

/**
 * Reads what this page or an earlier one has saved.
 * @param {string} text
 * @param {FindLockedCell} findLockedCell
 */
export function readProgress(text, findLockedCell) {
  const progress = parseProgress(text);
  if (progress && !progress.hasEveryMark) {
    const lockedCell = findLockedCell(progress.marks);
    if (lockedCell !== undefined) {
      progress.marks[lockedCell] = "yes";
    }
    progress.hasEveryMark = true;
  }
  return progress;
}

/**
 * The edit that would put things back as they are now, once this one had been made.
 * @param {Progress} progress
 * @param {Edit} edit
 * @returns {Edit}
 */
export function inverseOf(progress, { part, key }) {
  if (part === "struck") {
    return { part, key, value: progress.struck.includes(Number(key)) ? "struck" : undefined };
  }
  return { part, key, value: progress[part][key] };
}

/**
 * @param {Progress} progress
 * @param {Edit} edit
 */
export function applyEdit(progress, { part, key, value }) {
  if (part === "struck") {
    const others = progress.struck.filter((clue) => clue !== Number(key));
    progress.struck = value === undefined ? others : [...others, Number(key)];
  } else if (value === undefined) {
    delete progress[part][key];
  } else {
    Object.assign(progress[part], { [key]: value });
  }
}

/**
 * The edits that clear all that the player has entered.
 * @param {Progress} progress
 * @returns {Edit[]}
 */
export function editsToClear(progress) {
  /**
   * @param {Edit["part"]} part
   * @param {string[]} keys
   */
  const clearing = (part, keys) => keys.map((key) => ({ part, key, value: undefined }));
  return [
    ...clearing("marks", Object.keys(progress.marks)),
    ...clearing("answers", Object.keys(progress.answers)),
    ...clearing("struck", progress.struck.map(String)),
  ];
}
