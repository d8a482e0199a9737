// Marking the board, and moving about it, by mouse, touch and keyboard.

/** @import { Cell, Mark } from "./board.js" */
/** @import { Game } from "./game.js" */
import { all, one } from "./dom.js";
import { marking } from "./game.js";
import { reveal } from "./panes.js";

/** Not every touch screen counts taps, so two that are this few milliseconds apart are also a double click. */
const DOUBLE_TAP_TIME = 500;

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, Mark | undefined>} */
const MARK_KEYS = { y: "yes", o: "yes", n: "no", x: "no", delete: undefined, backspace: undefined };
/** @type {Record<Mark | "open", Mark | undefined>} */
const AFTER_A_CLICK = { open: "no", no: "yes", yes: undefined };

/**
 * The nearest button in a direction, as they lie on the screen, so that one rule serves every kind of board.
 * @param {HTMLElement[]} buttons
 * @param {HTMLElement} from
 * @param {[number, number]} direction
 */
function nearestButton(buttons, from, [dx, dy]) {
  /** How much worse it is to be off to the side than to be far ahead. */
  const SIDEWAYS_COST = 8;
  /** A button that is fewer pixels ahead than this is only level with the first. */
  const LEAST_STEP = 12;
  const origin = from.getBoundingClientRect();
  let nearest = from;
  let lowestCost = Infinity;
  for (const button of buttons) {
    const box = button.getBoundingClientRect();
    const x = box.x - origin.x;
    const y = box.y - origin.y;
    const ahead = x * dx + y * dy;
    const cost = ahead + SIDEWAYS_COST * Math.abs(x * dy + y * dx);
    if (ahead >= LEAST_STEP && cost < lowestCost) {
      nearest = button;
      lowestCost = cost;
    }
  }
  return nearest;
}

/**
 * Lights up the headings of a cell's row and column.
 * @param {Cell | undefined} cell
 */
function pointOutHeadings(cell) {
  all(".pointed").forEach((heading) => heading.classList.remove("pointed"));
  if (cell) {
    const headings = all(`[data-heading="${cell.who}"], [data-item-heading="${cell.item}"]`);
    headings.forEach((heading) => heading.classList.add("pointed"));
  }
}

/**
 * @param {Game} game
 * @param {HTMLElement[]} buttons for each cell
 */
export function listenToBoard(game, buttons) {
  const board = one(".board");
  /** @type {Map<EventTarget | null, Cell>} */
  const cellsByButton = new Map(game.board.cells.map((cell) => [buttons[cell.index], cell]));
  /** The one cell that Tab stops at. */
  let tabStop = buttons[0];
  let lastClickTime = -Infinity;

  /**
   * @template {keyof HTMLElementEventMap} Type
   * @param {Type} type
   * @param {(cell: Cell, event: HTMLElementEventMap[Type]) => void} handle
   */
  function onCell(type, handle) {
    board.addEventListener(type, (event) => {
      const cell = cellsByButton.get(event.target);
      if (cell) {
        handle(cell, event);
      }
    });
  }

  onCell("click", (cell, event) => {
    const mark = AFTER_A_CLICK[game.position.own.get(cell) ?? "open"];
    const isSecondClick = event.detail === 2 || event.timeStamp - lastClickTime < DOUBLE_TAP_TIME;
    lastClickTime = event.timeStamp;
    if (isSecondClick) {
      game.amend(marking(cell, mark));
    } else {
      game.play([marking(cell, mark)]);
    }
  });

  onCell("contextmenu", (cell, event) => {
    event.preventDefault();
    game.play([marking(cell, game.position.own.get(cell) === "yes" ? undefined : "yes")]);
  });

  onCell("keydown", (cell, event) => {
    const arrow = ARROWS[event.key];
    const key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || key in MARK_KEYS)) {
      return;
    }
    event.preventDefault();
    if (arrow) {
      const button = nearestButton(buttons, buttons[cell.index], arrow);
      button.focus({ preventScroll: true });
      reveal([button]);
    } else {
      game.play([marking(cell, MARK_KEYS[key])]);
    }
  });

  onCell("focusin", (cell) => {
    tabStop.tabIndex = -1;
    tabStop = buttons[cell.index];
    tabStop.tabIndex = 0;
    pointOutHeadings(cell);
    // A click must not scroll, or the second click of a pair would land on another cell.
    if (tabStop.matches(":focus-visible:not(:active)")) {
      reveal([tabStop]);
    }
  });
  onCell("pointerover", pointOutHeadings);
  board.addEventListener("mouseleave", () => pointOutHeadings(undefined));
  board.addEventListener("focusout", () => pointOutHeadings(undefined));

  tabStop?.setAttribute("tabindex", "0");
}
