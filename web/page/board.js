// The shape of a board: its cells, and the lines that they form. It knows nothing of marks or of the screen.

/** @import { Attribute, Setup } from "./setup.js" */

/** @typedef {"yes" | "no"} Mark */
/**
 * @typedef {object} Cell
 * @property {number} index its place in the page
 * @property {string} who the id of a position, or of an item that only one person has
 * @property {string} item
 * @property {string} key "who item", by which its mark is saved
 */
/** @typedef {Map<Cell, Mark>} Marks */
/** @typedef {{ cell: Cell, mark: Mark }} MarkedCell */
/**
 * The cells in which one attribute meets all those of another axis.
 * @typedef {object} Line
 * @property {string} subject the id that its cells share
 * @property {Cell[]} cells
 * @property {number} least how few yeses it may end with
 * @property {number} most how many it may
 */

/** @param {string} id */
export function axisOf(id) {
  return id.split(".")[0];
}

/**
 * The attribute that a cell has besides this one.
 * @param {Cell} cell
 * @param {string} id
 */
export function otherSide(cell, id) {
  return cell.who === id ? cell.item : cell.who;
}

export class Board {
  /** @type {Map<string, Cell>} */
  #cellsByKey = new Map();
  /** @type {Map<string, Cell[]>} */
  #cellsByAttribute = new Map();
  /** @type {Map<string, Line>} */
  #linesByKey = new Map();

  /**
   * @param {{ who: string, item: string }[]} places in the order of the page
   * @param {Pick<Setup, "attributes" | "isStaircase" | "rotations">} setup
   */
  constructor(places, { attributes, isStaircase, rotations }) {
    /** @type {Record<string, Attribute>} */
    this.attributes = attributes;
    this.isStaircase = isStaircase;
    this.rotations = rotations;
    /** @type {Cell[]} */
    this.cells = places.map(({ who, item }, index) => ({ index, who, item, key: `${who} ${item}` }));
    for (const cell of this.cells) {
      const { least, most, isRole } = attributes[cell.item];
      this.#cellsByKey.set(cell.key, cell);
      this.#addToLine(cell, cell.who, isRole ? 0 : 1, 1);
      this.#addToLine(cell, cell.item, least, most);
    }
    this.lines = [...this.#linesByKey.values()];
  }

  /**
   * @param {Cell} cell
   * @param {string} subject
   * @param {number} least
   * @param {number} most
   */
  #addToLine(cell, subject, least, most) {
    const key = `${subject} ${axisOf(otherSide(cell, subject))}`;
    const line = this.#linesByKey.get(key) ?? { subject, cells: [], least, most };
    line.cells.push(cell);
    this.#linesByKey.set(key, line);

    const cells = this.cellsOf(subject);
    cells.push(cell);
    this.#cellsByAttribute.set(subject, cells);
  }

  /** @param {string} key */
  cellWithKey(key) {
    return this.#cellsByKey.get(key);
  }

  /**
   * Where two attributes meet, if they do.
   * @param {string} first
   * @param {string} second
   */
  cellAt(first, second) {
    return this.cellWithKey(`${first} ${second}`) ?? this.cellWithKey(`${second} ${first}`);
  }

  /** @param {string} id */
  cellsOf(id) {
    return this.#cellsByAttribute.get(id) ?? [];
  }

  /**
   * Whether exactly one person has an attribute.
   * @param {string} id
   */
  isDefinite(id) {
    const { least, most } = this.attributes[id];
    return least === 1 && most === 1;
  }

  /**
   * Whether a cell must be filled in to finish. A staircase's top stair is enough, as in a magazine's answer table.
   * @param {Cell} cell
   */
  isEssential(cell) {
    return axisOf(cell.who) === axisOf(this.cells[0].who);
  }

  /**
   * Where a cell goes when everyone at a round table moves on by some seats.
   * @param {Cell} cell
   * @param {number} seats
   */
  turned(cell, seats) {
    if (seats === 0) {
      return cell;
    }
    const [axis, seat] = cell.who.split(".");
    const newSeat = (Number(seat) + seats + this.rotations) % this.rotations;
    return this.cellWithKey(`${axis}.${newSeat} ${cell.item}`) ?? cell;
  }
}
