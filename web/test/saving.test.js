// A player's work is never lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, cell, play } from "./support/player.js";
import { addressOfPage, bundled, root, tower } from "./support/puzzles.js";

const fleaMarket = bundled("flea-market");

test("marks, struck clues and answers outlast a reload, and belong to their own puzzle", async (t) => {
  const player = await play(t, fleaMarket, { spoilsTab: true });
  await player.cross("Hattie and Globe");
  await player.click(".clue");
  await player.answer(0, "Lena");
  await player.answer(1, "$20");
  await player.page.reload();
  assert.deepEqual(await player.cells("[data-mark=no]"), ["Hattie and Globe"]);
  assert.equal(await player.page.$eval(".clue", (clue) => clue.ariaPressed), "true");
  assert.deepEqual(await player.answers(), ["Lena", "$20"]);

  await player.open(addressOfPage(bundled("zebra")), DESKTOP);
  assert.deepEqual(await player.cells("[data-mark=no]"), []);
  assert.deepEqual(await player.answers(), ["", ""]);
});

test("two tabs of one puzzle keep each other's marks", async (t) => {
  const first = await play(t, fleaMarket, { spoilsTab: true });
  const second = await first.secondTab();
  await first.page.bringToFront();
  await first.cross("Hattie and Globe", "Hattie and Teapot");
  await second.page.bringToFront();
  await second.page.waitForSelector(`${cell("Hattie and Teapot")}[data-mark=no]`);
  await second.cross("Kofi and Banjo");
  await first.page.bringToFront();
  await first.page.waitForSelector(`${cell("Kofi and Banjo")}[data-mark=no]`);
  await first.press("Undo");
  await first.page.reload();
  assert.deepEqual(await first.cells("[data-mark=no]"), ["Hattie and Globe", "Kofi and Banjo"]);
});

test("a tab that has not heard of another's marks does not write over them", async (t) => {
  const player = await play(t, fleaMarket);
  await player.cross("Hattie and Globe");
  // A page gets no event for a change that is made from within it.
  await player.page.evaluate(() => {
    const { key } = document.querySelector("main").dataset;
    localStorage.setItem(key, localStorage.getItem(key).replace('"marks":{', '"marks":{"0.0 1.3":"no",'));
  });
  await player.cross("Kofi and Banjo");
  await player.page.reload();
  assert.deepEqual(await player.cells("[data-mark=no]"), ["Hattie and Globe", "Hattie and Teapot", "Kofi and Banjo"]);
});

test("Start again asks first, and can be undone", async (t) => {
  const player = await play(t, fleaMarket);
  await player.cross("Hattie and Globe");
  await player.answer(0, "Kofi");
  const work = async () => [...(await player.marks("Hattie and Globe")), ...(await player.answers())];

  await player.press("Start again");
  assert.ok(await player.sees("#reset-question"));
  await player.page.reload();
  assert.deepEqual(await work(), ["no", "Kofi", ""]);

  await player.press("Start again");
  await player.keys("Enter");
  assert.deepEqual(await work(), ["no", "Kofi", ""], "the button that Enter presses is the safe one");

  await player.press("Start again");
  await player.press("Clear everything");
  assert.deepEqual(await work(), ["", "", ""]);
  await player.press("Undo");
  assert.deepEqual(await work(), ["no", "Kofi", ""]);
});

test("full storage is warned of, and the moves are saved once there is room", async (t) => {
  const player = await play(t, fleaMarket);
  const warning = () => player.page.$eval("#warning", (element) => element.innerText);
  assert.equal(await warning(), "");
  await player.page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller one may fit.
      }
    }
  });
  await player.cross("Hattie and Globe");
  assert.match(await warning(), /not saving your progress/);
  assert.ok(await player.sees("#warning"));

  await player.page.evaluate(() => localStorage.clear());
  await player.cross("Hattie and Teapot");
  assert.equal(await warning(), "");
  await player.page.reload();
  assert.deepEqual(await player.cells("[data-mark=no]"), ["Hattie and Globe", "Hattie and Teapot"]);
});

test("forbidden storage is warned of at once, and the game goes on", async (t) => {
  const player = await play(t, fleaMarket, { spoilsTab: true });
  await player.page.evaluateOnNewDocument(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  });
  await player.page.reload();
  assert.match(await player.page.$eval("#warning", (element) => element.innerText), /not saving your progress/);
  await player.cross("Hattie and Globe", "Hattie and Teapot");
  await player.press("Undo");
  assert.deepEqual(await player.cells("[data-mark=no]"), ["Hattie and Globe"]);
});

test("saved data that cannot be read is put aside", async (t) => {
  const player = await play(t, tower);
  const key = await player.page.$eval("main", (main) => main.dataset.key);
  for (const saved of [
    "{",
    "null",
    '{"version":2}',
    '{"version":1,"marks":{"a":3},"answers":{},"struck":[],"hinted":[]}',
  ]) {
    await player.page.evaluate((key, saved) => localStorage.setItem(key, saved), key, saved);
    await player.page.reload();
    await player.cross("Floor 3 and Cy");
    assert.deepEqual(await player.cells("[data-mark=no]"), ["Floor 3 and Cy"]);
    assert.equal(await player.page.evaluate((key) => localStorage.getItem(`${key}:unread`), key), saved);
  }
});

/** Runs in the page. All that it shows of a game, in the form that was recorded from the release's pages. */
function gameShown() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const keys = (selector) => all(`.cell${selector}`).map(({ dataset }) => `${dataset.who} ${dataset.item}`);
  return {
    yes: keys("[data-mark=yes]").sort(),
    no: keys("[data-mark=no]").sort(),
    crossed: keys("[data-mark=crossed]").sort(),
    wrong: keys(".wrong").sort(),
    struck: all(".clue").flatMap((clue, index) => (clue.ariaPressed === "true" ? [index] : [])),
    answers: all(".blank > *").map((field) => field.value),
    isSolved: document.querySelector("#status").innerText.includes("solved"),
  };
}

const released = readFileSync(new URL("data/d92b0f1/progress.jsonl", import.meta.url), "utf8");

for (const { name, file, key, saved, shown } of released
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))) {
  test(`progress that d92b0f1 saved opens whole: ${name}`, async (t) => {
    const player = await play(t, join(root, file));
    await player.page.evaluate((key, saved) => localStorage.setItem(key, saved), key, saved);
    await player.page.reload();
    await player.press("Any mistakes?");
    assert.deepEqual(await player.page.evaluate(gameShown), shown);

    // It is still whole when this page has saved it in turn.
    await player.click(".clue");
    await player.page.reload();
    await player.press("Any mistakes?");
    assert.deepEqual(await player.page.evaluate(gameShown), { ...shown, struck: [0, ...shown.struck] });
  });
}
