// Plays a rendered puzzle. It solves nothing: the right marks and the hints come with the page.

/** @typedef {"yes" | "no"} Mark */
/**
 * What is saved. A later release must still read this shape; a new shape needs a new version and a migration.
 * @typedef {object} Progress
 * @property {1} version
 * @property {Record<string, Mark>} marks by "who item", where each is "category.index"
 * @property {number[]} struck clues, from 0
 * @property {Record<string, string>} answers by question, from 0, or "number"
 * @property {string[]} hinted the first line of each hint that has been shown
 */
/**
 * @typedef {object} Hint
 * @property {[number, string][]} lines each with its depth inside what-ifs
 * @property {number[]} clues
 * @property {[string, string, boolean][]} marks
 */
/**
 * @typedef {object} Secret
 * @property {string} truth for each cell: y, n, or ? where solutions differ
 * @property {"grid" | "answers" | "number" | "none"} goal
 * @property {(string | null)[]} answers
 * @property {string | null} number
 * @property {Hint[]} hints
 */
/**
 * @typedef {object} Cell
 * @property {HTMLElement} button
 * @property {string} key
 * @property {string} who
 * @property {string} item
 * @property {string} name
 * @property {string} truth
 */

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
/** @param {string} selector */
const one = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
/** @param {string} id */
const categoryOf = (id) => id.split(".")[0];

/**
 * @param {string} scrambled
 * @returns {Secret}
 */
function unscramble(scrambled) {
  let state = 2463534242;
  const bytes = Uint8Array.from(atob(scrambled), (character) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return character.charCodeAt(0) ^ (state >>> 24);
  });
  return JSON.parse(new TextDecoder().decode(bytes));
}

const storageKey = one("main").dataset.key ?? "";
const secret = unscramble(one("main").dataset.secret ?? "");
const clues = all(".clue");
const fields = /** @type {HTMLInputElement[]} */ (all("[data-question], #number"));
/** @type {Cell[]} */
const cells = all(".cell").map((button, index) => {
  const { who = "", item = "" } = button.dataset;
  return { button, who, item, key: `${who} ${item}`, name: button.ariaLabel ?? "", truth: secret.truth[index] };
});
const cellsByKey = new Map(cells.map((cell) => [cell.key, cell]));

/** @param {(cell: Cell) => string} lineOf */
function lines(lineOf) {
  /** @type {Map<string, Cell[]>} */
  const groups = new Map();
  for (const cell of cells) {
    const group = groups.get(lineOf(cell)) ?? [];
    group.push(cell);
    groups.set(lineOf(cell), group);
  }
  return [...groups.values()];
}

const personLines = lines((cell) => `${cell.who} ${categoryOf(cell.item)}`);
const itemLines = lines((cell) => `${categoryOf(cell.who)} ${cell.item}`);

/** @returns {Progress} */
const blank = () => ({ version: 1, marks: {}, struck: [], answers: {}, hinted: [] });

/** @returns {Progress} */
function load() {
  try {
    const saved = JSON.parse(localStorage.getItem(storageKey) ?? "null");
    const isWhole = saved?.version === 1 && saved.marks && saved.answers && [saved.struck, saved.hinted].every(Array.isArray);
    return isWhole ? saved : blank();
  } catch {
    return blank();
  }
}

let progress = load();
/** @type {Progress[]} */
const earlier = [];

function save() {
  try {
    localStorage.setItem(storageKey, JSON.stringify(progress));
  } catch {
    // Some browsers keep nothing for local files or private windows. The game goes on.
  }
}

/** @param {Cell} cell */
const markOf = (cell) => ("given" in cell.button.dataset ? "yes" : progress.marks[cell.key]);

/** The cells that the player's own yeses rule out. They are derived, so that taking back a yes takes them back too. */
function crossedOut() {
  /** @param {Cell[]} line */
  const yeses = (line) => line.filter((cell) => markOf(cell) === "yes").length;
  const full = [
    ...personLines.filter((line) => yeses(line) > 0),
    ...itemLines.filter((line) => yeses(line) >= Number(line[0].button.dataset.most)),
  ];
  return new Set(full.flat().filter((cell) => !markOf(cell)));
}

/** @param {string} text */
function asNumber(text) {
  const [above, below = "1"] = text.replace(/[\s,\p{Sc}]/gu, "").replace("−", "-").split("/");
  return above === "" ? NaN : Number(above) / Number(below);
}

/** @param {HTMLInputElement} field */
const fieldKey = (field) => field.dataset.question ?? "number";

/** @param {HTMLElement} field */
const tickBoxesOf = (field) => [...field.querySelectorAll("input")];

/**
 * What the player has entered. For a set of tick boxes, that is the values of those that are ticked.
 * @param {HTMLInputElement} field
 */
function answerIn(field) {
  const boxes = tickBoxesOf(field);
  return boxes.length === 0 ? field.value : boxes.flatMap((box) => (box.checked ? [box.value] : [])).join(",");
}

/**
 * @param {HTMLInputElement} field
 * @param {string} answer
 */
function showAnswer(field, answer) {
  const boxes = tickBoxesOf(field);
  if (boxes.length === 0) {
    field.value = answer;
  }
  boxes.forEach((box) => (box.checked = answer.split(",").includes(box.value)));
}

/**
 * Ticking "no one" clears the other boxes, and ticking one of those clears it.
 * @param {HTMLElement} field
 * @param {EventTarget | null} changed
 */
function keepNoOneApart(field, changed) {
  const boxes = tickBoxesOf(field);
  const noOne = boxes.at(-1);
  boxes.filter((box) => (box === noOne) !== (changed === noOne)).forEach((box) => (box.checked = false));
}

/**
 * @param {HTMLInputElement} field
 * @returns {boolean | undefined} nothing if it is empty or has no one right answer
 */
function isRight(field) {
  const right = field.dataset.question ? secret.answers[Number(field.dataset.question)] : secret.number;
  const answer = answerIn(field);
  if (answer.trim() === "" || right === null) {
    return undefined;
  }
  return field.tagName === "INPUT" ? asNumber(answer) === asNumber(right) : answer === right;
}

/** @param {Cell} cell */
const isWrong = (cell) => markOf(cell) === { y: "no", n: "yes" }[cell.truth] && markOf(cell) !== undefined;

function isSolved() {
  if (cells.some(isWrong)) {
    return false;
  }
  if (secret.goal === "grid") {
    // It is enough to fill in the rows of the first category, as in a magazine's answer table.
    const first = cells.filter((cell) => categoryOf(cell.who) === categoryOf(cells[0].who));
    return first.length > 0 && first.every((cell) => cell.truth !== "y" || markOf(cell) === "yes");
  }
  const asked = fields.filter((field) => (secret.goal === "number" ? field.id === "number" : field.dataset.question));
  return secret.goal !== "none" && asked.every(isRight);
}

/**
 * @param {[number, string][]} paragraphs
 * @param {string} tone
 */
function say(paragraphs, tone = "") {
  const status = one("#status");
  status.className = tone;
  status.replaceChildren(
    ...paragraphs.map(([depth, text]) => {
      const paragraph = document.createElement("p");
      paragraph.textContent = text;
      paragraph.style.marginInlineStart = `${depth * 1.2}em`;
      return paragraph;
    }),
  );
}

function clearHighlights() {
  all(".wrong, .hinted").forEach((element) => element.classList.remove("wrong", "hinted"));
}

function draw() {
  const crossed = crossedOut();
  for (const cell of cells) {
    const mark = markOf(cell) ?? (crossed.has(cell) ? "crossed" : "");
    if (cell.button.dataset.mark !== mark) {
      cell.button.dataset.mark = mark;
      cell.button.ariaLabel = `${cell.name}: ${{ yes: "yes", no: "no", crossed: "ruled out", "": "open" }[mark]}`;
    }
  }
  clues.forEach((clue, index) => (clue.ariaPressed = String(progress.struck.includes(index))));
  fields.forEach((field) => showAnswer(field, progress.answers[fieldKey(field)] ?? ""));
  one("#undo").ariaDisabled = String(earlier.length === 0);
  if (isSolved()) {
    clearHighlights();
    say([[0, "You have solved it. Well done!"]], "solved");
  } else if (one("#status").className !== "hint") {
    clearHighlights();
    say([]);
  }
}

/** @param {(next: Progress) => void} edit */
function change(edit) {
  earlier.push(structuredClone(progress));
  edit(progress);
  save();
  draw();
}

function undo() {
  progress = earlier.pop() ?? progress;
  save();
  draw();
}

/**
 * @param {Cell} cell
 * @param {Mark | undefined} mark
 */
function setMark(cell, mark) {
  if ("given" in cell.button.dataset || markOf(cell) === mark) {
    return;
  }
  change((next) => {
    if (mark) {
      next.marks[cell.key] = mark;
    } else {
      delete next.marks[cell.key];
    }
  });
}

/** Shows any mistakes, and says whether there are some. */
function showMistakes() {
  clearHighlights();
  const [wrongCells, wrongFields] = [cells.filter(isWrong), fields.filter((field) => isRight(field) === false)];
  [...wrongCells.map((cell) => cell.button), ...wrongFields].forEach((element) => element.classList.add("wrong"));
  const names = wrongCells.slice(0, 4).map((cell) => cell.name).join("; ") + (wrongCells.length > 4 ? "; …" : "");
  const marks = wrongCells.length === 1 ? `One mark is wrong: ${names}.` : `${wrongCells.length} marks are wrong: ${names}.`;
  const answers = wrongFields.length === 1 ? "That answer is not right." : `${wrongFields.length} answers are not right.`;
  const found = [wrongCells.length > 0 ? marks : "", wrongFields.length > 0 ? answers : ""].join(" ").trim();
  say([[0, found || "No mistakes so far."]], found ? "mistake" : "");
  return found !== "";
}

/** @param {Hint} hint */
const cellsOf = (hint) =>
  hint.marks.flatMap(([a, b, holds]) => {
    const cell = cellsByKey.get(`${a} ${b}`) ?? cellsByKey.get(`${b} ${a}`);
    return cell ? [{ cell, holds }] : [];
  });

/** The first step that would tell the player something new. */
function nextHint() {
  const crossed = crossedOut();
  const placed = new Set(cells.filter((cell) => markOf(cell) === "yes").flatMap((cell) => [cell.item, cell.who]));
  return secret.hints.find((hint) => {
    const onBoard = cellsOf(hint);
    if (onBoard.length > 0) {
      return onBoard.some(({ cell, holds }) => (holds ? markOf(cell) !== "yes" : !markOf(cell) && !crossed.has(cell)));
    }
    // This step has no cell on this board, so it is done once it has been read, or all that it speaks of is placed.
    const isPlaced = hint.marks.length > 0 && hint.marks.every(([a, b]) => placed.has(a) && placed.has(b));
    return !isPlaced && !progress.hinted.includes(hint.lines[0][1]);
  });
}

function showHint() {
  if (cells.some(isWrong) && showMistakes()) {
    return;
  }
  clearHighlights();
  const hint = nextHint();
  if (!hint) {
    say([[0, "There are no more hints."]]);
    return;
  }
  [...cellsOf(hint).map(({ cell }) => cell.button), ...hint.clues.map((clue) => clues[clue])].forEach((element) =>
    element.classList.add("hinted"),
  );
  say(hint.lines, "hint");
  progress.hinted = [...new Set([...progress.hinted, hint.lines[0][1]])];
  save();
}

/** @param {Cell} cell */
function makeCurrent(cell) {
  all(".cell[tabindex='0']").forEach((button) => (button.tabIndex = -1));
  cell.button.tabIndex = 0;
}

/**
 * The nearest cell in a direction, as it lies on the screen, so that one rule serves every kind of board.
 * @param {Cell} from
 * @param {[number, number]} direction
 */
function neighbour(from, [dx, dy]) {
  const origin = from.button.getBoundingClientRect();
  /** @param {Cell} cell */
  const cost = (cell) => {
    const box = cell.button.getBoundingClientRect();
    const [x, y] = [box.x - origin.x, box.y - origin.y];
    const along = x * dx + y * dy;
    return along > 2 ? along + 8 * Math.abs(x * dy + y * dx) : Infinity;
  };
  const best = cells.map((cell) => ({ cell, cost: cost(cell) })).reduce((a, b) => (b.cost < a.cost ? b : a));
  return best.cost < Infinity ? best.cell : from;
}

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, Mark | undefined>} */
const MARK_KEYS = { y: "yes", o: "yes", n: "no", x: "no", delete: undefined, backspace: undefined };

/**
 * @param {Cell} cell
 * @param {KeyboardEvent} event
 */
function onKey(cell, event) {
  const [arrow, key] = [ARROWS[event.key], event.key.toLowerCase()];
  if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || key in MARK_KEYS)) {
    return;
  }
  event.preventDefault();
  if (arrow) {
    neighbour(cell, arrow).button.focus();
  } else {
    setMark(cell, MARK_KEYS[key]);
  }
}

for (const cell of cells) {
  cell.button.addEventListener("click", () => setMark(cell, markOf(cell) ? (markOf(cell) === "no" ? "yes" : undefined) : "no"));
  cell.button.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    setMark(cell, markOf(cell) === "yes" ? undefined : "yes");
  });
  cell.button.addEventListener("focus", () => makeCurrent(cell));
  cell.button.addEventListener("keydown", (event) => onKey(cell, event));
}
clues.forEach((clue, index) =>
  clue.addEventListener("click", () =>
    change((next) => {
      next.struck = next.struck.includes(index) ? next.struck.filter((other) => other !== index) : [...next.struck, index];
    }),
  ),
);
for (const field of fields) {
  field.addEventListener("input", (event) => {
    keepNoOneApart(field, event.target);
    change((next) => (next.answers[fieldKey(field)] = answerIn(field)));
  });
}
one("#undo").addEventListener("click", undo);
one("#check").addEventListener("click", () => (isSolved() ? draw() : showMistakes()));
one("#hint").addEventListener("click", () => (isSolved() ? draw() : showHint()));
one("#reset").addEventListener("click", () => {
  say([]);
  change((next) => Object.assign(next, blank()));
});
document.addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && event.key === "z" && !(event.target instanceof HTMLInputElement)) {
    undo();
  }
});
cells.slice(0, 1).forEach(makeCurrent);
draw();
