// What the page is told about its puzzle, beyond its markup. `src/render/setup.rs` writes it.

import { one } from "./dom.js";

/**
 * An item or a position. Its id is "axis.index", where an axis is a category or the positions.
 * @typedef {object} Attribute
 * @property {string} label
 * @property {number} least how few people may have it
 * @property {number} most how many may
 * @property {boolean} isRole its category has no other cell, since everyone else lacks the role
 */
/**
 * Text, a gap, or a choice among variants.
 * @typedef {string | { variable: string } | PhraseChoice} PhrasePart
 */
/**
 * @typedef {object} PhraseChoice
 * @property {string} variable
 * @property {Record<string, PhrasePart[]>} variants by a word, a number or a plural category
 * @property {string} otherwise the variant to use if none fits
 */
/**
 * @typedef {object} Setup
 * @property {Record<string, Attribute>} attributes by id
 * @property {boolean} isStaircase
 * @property {number} rotations how many ways the board can be turned: 1, or the seats of a round table
 * @property {string | null} firstSeat the key of the cell from which the explanation of such a table starts
 * @property {Record<string, PhrasePart[]>} phrases the `page-` messages of the phrase book, without that prefix
 */

/** @type {Setup} */
export const setup = JSON.parse(one("main").dataset.setup ?? "");
