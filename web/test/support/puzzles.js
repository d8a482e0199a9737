// The puzzles that the tests play, and the command that renders them. PUZZLE names it, if it is not the debug build.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
const binary = process.env.PUZZLE ?? join(root, "target/debug/puzzle");

const scratch = mkdtempSync(join(tmpdir(), "puzzle-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
let files = 0;

/** @param {string[]} args */
const puzzle = (...args) => execFileSync(binary, args, { stdio: "pipe", encoding: "utf8" });

/** @param {string} name */
export const bundled = (name) => join(root, "puzzles", `${name}.toml`);

export const bundledNames = readdirSync(join(root, "puzzles"))
  .filter((name) => name.endsWith(".toml"))
  .map((name) => basename(name, ".toml"));

/**
 * A puzzle file with this text.
 * @param {string} text
 */
export function written(text) {
  const file = join(scratch, `${files++}.toml`);
  writeFileSync(file, text);
  return file;
}

/**
 * @param {string} size
 * @param {string} layout
 * @param {string} grade
 */
export function generated(size, layout, grade = "easy") {
  return written(puzzle("generate", "--size", size, "--layout", layout, "--difficulty", grade, "--seed", "1"));
}

/** @param {string} theme */
export const fromTheme = (theme) => written(puzzle("generate", "--theme", theme, "--size", "4x3", "--seed", "1"));

/** Three floors, and a question that is answered by ticking boxes. */
export const tower = written(`layout = "floors"
unique = "answers"
clues = ["Cy at bottom", "Cy = Eel"]
categories = { name = ["Ann", "Bob", "Cy"], pet = ["Dog", "Fox", "Eel"] }
questions = { "Who lives higher than Cy?" = "who(x: x somewhere above Cy)" }`);

/**
 * @param {string} file
 * @returns {Record<string, string[]>} for each category, its items in row order
 */
export const solutionOf = (file) => JSON.parse(puzzle("run", "--json", file)).solutions[0];

/** @param {string} file */
export const explanationOf = (file) => puzzle("explain", file);

/**
 * The names of the cells that a solution ticks.
 * @param {string[][]} categories the items of each, in row order
 * @param {(row: number) => string} headingOf
 */
export function ticksOf(categories, headingOf) {
  return categories.flatMap((items) => items.map((item, row) => `${headingOf(row)} and ${item}`));
}

/** The 15 ticks of the flea market's top stair. */
export function fleaMarketTicks() {
  const { name, ...others } = solutionOf(bundled("flea-market"));
  return ticksOf(Object.values(others), (row) => name[row]);
}

/** @type {Map<string, string>} */
const pages = new Map();

/**
 * @param {string} file
 * @param {string[]} flags for `render`
 */
export function addressOfPage(file, ...flags) {
  if (!pages.has(file)) {
    const output = join(scratch, `${files++}.html`);
    puzzle("render", file, "-o", output, ...flags);
    pages.set(file, pathToFileURL(output).href);
  }
  return pages.get(file);
}
