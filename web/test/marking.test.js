// Making marks, taking them back, and finding the wrong ones.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, TALL_DESKTOP, cell, play } from "./support/player.js";
import { bundled, generated, written } from "./support/puzzles.js";

const fleaMarket = bundled("flea-market");

test("clicks go from no to yes to open, and a yes crosses out its lines", async (t) => {
  const player = await play(t, fleaMarket);
  const marks = () => player.marks("Hattie and Globe", "Hattie and Banjo", "Kofi and Globe", "Kofi and Banjo");
  await player.click(cell("Hattie and Globe"));
  assert.deepEqual(await marks(), ["no", "", "", ""]);
  await player.click(cell("Hattie and Globe"));
  assert.deepEqual(await marks(), ["yes", "crossed", "crossed", ""]);
  await player.click(cell("Hattie and Globe"));
  assert.deepEqual(await marks(), ["", "", "", ""]);
});

test("a double click is one move, to undo and to redo", async (t) => {
  const player = await play(t, fleaMarket);
  const marks = () => player.marks("Hattie and Globe", "Kofi and Lantern");
  await player.cross("Hattie and Globe");
  await player.click(cell("Kofi and Lantern"), { count: 2 });
  assert.deepEqual(await marks(), ["no", "yes"]);
  await player.press("Undo");
  assert.deepEqual(await marks(), ["no", ""]);
  await player.press("Redo");
  assert.deepEqual(await marks(), ["no", "yes"]);
});

for (const [name, screen] of Object.entries({ phone: PHONE, desktop: DESKTOP, "tall desktop": TALL_DESKTOP })) {
  test(`a double tap after "Any mistakes?" makes one yes, since no message moves the board: ${name}`, async (t) => {
    const player = await play(t, bundled("zebra"), { screen });
    await player.press("Any mistakes?");
    const target = cell("House 3 and Zebra");
    const point = await player.reach(target);
    const before = await player.box(target);
    const tap = () => (screen.hasTouch ? player.page.touchscreen.tap(...point) : player.page.mouse.click(...point));
    await tap();
    assert.equal(await player.said(), "");
    assert.deepEqual(await player.box(target), before);
    await tap();
    assert.deepEqual(await player.cells(":is([data-mark=yes], [data-mark=no])"), ["House 3 and Zebra"]);
    assert.deepEqual(await player.marks("House 3 and Zebra"), ["yes"]);
  });
}

test("six mistakes are all named, and each stays shown until it is mended", async (t) => {
  const player = await play(t, fleaMarket);
  const mistakes = [
    "Hattie and Typewriter",
    "Hattie and $7.50",
    "Imogen and Teapot",
    "Jonas and Globe",
    "Kofi and Lantern",
  ];
  await player.cross(...mistakes, "Kofi and Banjo");
  await player.tick("Lena and $5");
  mistakes.push("Lena and $5");
  assert.deepEqual(await player.cells(".wrong"), [], "they are not shown unasked");

  await player.press("Any mistakes?");
  assert.equal(await player.said(), `6 marks are wrong: ${mistakes.join(" (marked no); ")} (marked yes).`);
  await player.cross("Hattie and Globe");
  await player.click(".clue");
  assert.deepEqual(await player.cells(".wrong"), mistakes);

  await player.tick(mistakes.pop());
  assert.match(await player.said(), /^5 marks are wrong/);
  await player.press("Close");
  while (mistakes.length > 0) {
    assert.deepEqual(await player.cells(".wrong"), mistakes);
    await player.tick(mistakes.shift());
  }
  assert.deepEqual(await player.cells(".wrong"), []);
  await player.press("Any mistakes?");
  assert.equal(await player.said(), "No mistakes so far.");
});

test("marks are carried across the staircase for a player who asks, and go when their cause does", async (t) => {
  const player = await play(t, fleaMarket);
  await player.tick("Kofi and Lantern", "Kofi and $15");
  await player.cross("Kofi and Rust Bucket");
  const carried = () =>
    player.marks("$15 and Lantern", "$15 and Banjo", "Rust Bucket and Lantern", "$15 and Rust Bucket");
  assert.deepEqual(await carried(), ["", "", "", ""]);

  await player.press("Carry marks across blocks");
  await player.page.reload();
  assert.deepEqual(await carried(), ["carried", "crossed", "crossed", "crossed"]);
  await player.tick("Kofi and $15");
  assert.deepEqual(await carried(), ["", "", "crossed", ""]);
});

test("an item that people share crosses out and carries only what follows", async (t) => {
  const file = written(`clues = ["Ann = Dog", "Bob = Fox", "Ann = Red", "Bob = Red", "Cy = Blue"]
[categories]
name = ["Ann", "Bob", "Cy"]
pet = ["Dog", "Fox", "Eel"]
team = { items = ["Red", "Blue"], times = "any" }`);
  const player = await play(t, file);
  await player.press("Carry marks across blocks");
  await player.tick("Ann and Red", "Fox and Red");
  assert.deepEqual(await player.marks("Ann and Blue", "Bob and Red", "Ann and Fox"), ["crossed", "", ""]);
  await player.tick("Cy and Blue");
  assert.deepEqual(await player.marks("Cy and Fox"), ["crossed"]);
});

test("the keyboard reaches and marks the board", async (t) => {
  const player = await play(t, bundled("zebra"));
  await player.page.focus(".question:last-child button");
  await player.keys("Tab", "ArrowRight", "ArrowDown", "y", "ArrowDown", "n");
  const marks = () => player.marks("House 2 and Spaniard", "House 2 and Ukrainian");
  assert.deepEqual(await marks(), ["yes", "no"]);
  await player.keys("Delete");
  assert.deepEqual(await marks(), ["yes", "crossed"]);
  await player.keys("Control+z", "Control+z", "Control+z");
  assert.deepEqual(await marks(), ["", ""]);
  await player.keys("Control+y");
  assert.deepEqual(await marks(), ["yes", "crossed"]);
});

for (const [size, layout, screen] of [
  ["7x5", "none", PHONE],
  ["7x5", "none", { width: 1000, height: 600 }],
  ["8x6", "row", PHONE],
  ["8x3", "circle", PHONE],
]) {
  test(`the arrows keep the focus in view: ${size} ${layout}, at ${screen.width} px`, async (t) => {
    const player = await play(t, generated(size, layout), { screen });
    await player.page.focus(".cell");
    const visited = new Set();
    for (const arrow of ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"]) {
      for (let presses = 0; presses < 16; presses++) {
        await player.page.keyboard.press(arrow);
        const [name] = await player.cells(":focus");
        assert.ok(await player.sees(":focus"), `${name} is hidden after ${arrow}`);
        visited.add(name);
      }
    }
    assert.ok(visited.size > 20);
  });
}
