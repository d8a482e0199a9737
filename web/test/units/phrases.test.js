// Holds the phrase book against the code that uses it.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../support/puzzles.js";

/**
 * The first group of each match in the files of a folder.
 * @param {string} folder
 * @param {RegExp} pattern
 */
function foundIn(folder, pattern) {
  const files = readdirSync(join(root, folder), { withFileTypes: true }).filter((entry) => entry.isFile());
  const texts = files.map(({ name }) => readFileSync(join(root, folder, name), "utf8"));
  return texts.flatMap((text) => [...text.matchAll(pattern)].map((match) => match[1]));
}

test("each phrase that is used is in the book, and each in the book is used", () => {
  const book = readFileSync(join(root, "words/en/page.ftl"), "utf8");
  const listed = [...book.matchAll(/^page-([\w-]+) =/gm)].map((match) => match[1]);
  const used = [
    ...foundIn("web/page", /\bphrase\("([\w-]+)"/g),
    ...foundIn("src/render", /\bphrases\s*\.(?:get|fill)\("([\w-]+)"/g),
  ];
  assert.deepEqual(new Set(used), new Set(listed));
});
