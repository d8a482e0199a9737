// What is in reach on a small screen, and what comes out on paper.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { PHONE, play } from "./support/player.js";
import { addressOfPage, bundled, generated, tower } from "./support/puzzles.js";

const PHONE_ON_ITS_SIDE = { width: 750, height: 360, hasTouch: true };

/**
 * Waits until the board shows that it goes on at just these sides.
 * @param {import("./support/player.js").Player} player
 * @param {string} sides
 */
function signsAt(player, sides) {
  const areShown = (sides) => {
    const signs = [...document.querySelectorAll(".board .edges span")].filter((sign) => sign.checkVisibility());
    return signs.map((sign) => sign.className).join(" ") === sides;
  };
  return player.page.waitForFunction(areShown, {}, sides);
}

for (const screen of [PHONE, PHONE_ON_ITS_SIDE]) {
  for (const [size, layout, far] of [
    ["7x5", "none", '[data-who="4.5"][data-item="3.4"]'],
    ["8x6", "row", '[data-who="6.5"][data-item="4.3"]'],
  ]) {
    test(`clues and labels stay in reach while marking: ${size} ${layout}, at ${screen.width} px`, async (t) => {
      const player = await play(t, generated(size, layout), { screen });
      await signsAt(player, "right down");

      await player.reach(".clues li:last-child");
      await player.page.touchscreen.tap(...(await player.reach(far)));
      await player.page.waitForSelector(`${far}[data-mark=no]`);
      await signsAt(player, "left right up down");
      for (const selector of [far, ".clues li:last-child .clue", "#hint"]) {
        assert.ok(await player.sees(selector), selector);
      }

      const { who, item } = await player.page.$eval(far, ({ dataset }) => ({ ...dataset }));
      assert.ok(await player.sees(`[data-heading="${who}"]`));
      assert.ok(await player.sees(layout === "row" ? `tr:has(${far}) th span` : `[data-item-heading="${item}"]`));
    });
  }
}

test("a tap on an arrow scrolls the board, and marks nothing", async (t) => {
  const player = await play(t, generated("7x5", "none"), { screen: PHONE });
  for (const [side, signs] of [
    ["right", "left right down"],
    ["down", "left right up down"],
  ]) {
    const { x, y, width, height } = await player.box(`.board .edges .${side}`);
    await player.page.touchscreen.tap(x + width / 2, y + height / 2);
    await signsAt(player, signs);
  }
  assert.deepEqual(await player.cells(":not([data-mark=''])"), []);
});

test("a board that fits shows no sign of going on, and the page itself never scrolls sideways", async (t) => {
  const player = await play(t, bundled("flea-market"), { spoilsTab: true });
  await signsAt(player, "");
  for (const file of [...["zebra", "flea-market", "round-table", "floor-plan", "pumpkins"].map(bundled), tower]) {
    await player.open(addressOfPage(file), { ...PHONE, width: 320 });
    await player.press("Hint");
    const overflow = await player.page.$eval("html", (html) => html.scrollWidth - html.clientWidth);
    assert.equal(overflow, 0, file);
  }
});

/**
 * The pixels of all that the browser would print.
 * @param {import("./support/player.js").Player} player
 */
async function printed(player) {
  const input = await player.page.pdf({ format: "a4", printBackground: true });
  return execFileSync("pdftoppm", ["-gray", "-r", "60", "-"], { input, maxBuffer: Infinity });
}

const sheets = {
  "a row": [bundled("zebra"), (player) => player.answer(0, "Norwegian")],
  "a staircase": [bundled("flea-market"), (player) => player.answer(1, "3")],
  "a round table": [bundled("round-table"), (player) => player.answer(0, "Cleo")],
  "tick boxes": [tower, (player) => player.press("Ann")],
};

for (const [name, [file, answer]] of Object.entries(sheets)) {
  test(`after playing, a blank sheet is printed unless the marks are asked for: ${name}`, async (t) => {
    const player = await play(t, file);
    const blank = await printed(player);
    await player.followHints(12);
    await player.click(".clue");
    await answer(player);
    await player.press("Any mistakes?");
    await player.press("Hint");
    assert.ok(blank.equals(await printed(player)), "by the browser's own command");

    // There is no one to answer the system's dialog.
    await player.page.evaluate(() => (window.print = () => document.body.setAttribute("data-printed", "")));
    await player.press("Print");
    await player.press("With my marks");
    assert.ok(await player.page.$("[data-printed]"));
    assert.ok(!blank.equals(await printed(player)), "with marks");
    await player.press("Print");
    await player.press("A blank sheet");
    assert.ok(blank.equals(await printed(player)), "by the page's button");
  });
}
