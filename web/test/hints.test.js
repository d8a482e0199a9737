// Hints start from where the player is, and can be seen, followed, closed and read again.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, cell, play } from "./support/player.js";
import { bundled, bundledNames, explanationOf, fleaMarketTicks, generated, tower, written } from "./support/puzzles.js";

const fleaMarket = bundled("flea-market");
const TO_MARK = ":is([data-hint=yes], [data-hint=no])";

const games = {
  ...Object.fromEntries(bundledNames.map((name) => [name, () => bundled(name)])),
  floors: () => tower,
  "a hard staircase": () => generated("5x4", "none", "hard"),
  "a hard round table": () => generated("6x3", "circle", "hard"),
};

for (const [name, file] of Object.entries(games)) {
  test(`a player who makes only each hint's marks sees all its reasons, and finishes: ${name}`, async (t) => {
    const player = await play(t, file());
    const hints = await player.followHints();
    const isBoardToFill = !["pumpkins", "whodunit", "floors"].includes(name);
    assert.ok(hints.length > 0);
    if (name !== "pumpkins") {
      const marking = isBoardToFill ? hints : hints.slice(0, -1);
      assert.ok(marking.every(({ marks }) => marks > 0));
    }
    if (isBoardToFill) {
      assert.ok(hints.some(({ reasons }) => reasons.length > 0));
    }
    for (const { words, reasons } of hints) {
      assert.ok(!reasons.includes(""), `a reason is not marked: ${words}`);
    }
    assert.match(await player.said(), isBoardToFill ? /You have solved it|The board is right/ : /Still to answer/);
  });
}

test("a player who only follows the hints is given the steps of `explain`", async (t) => {
  const player = await play(t, fleaMarket);
  const squeezed = (text) => text.replace(/\s/g, "");
  let rest = squeezed(explanationOf(fleaMarket));
  for (const { words } of await player.followHints()) {
    const firstLine = squeezed(words.split("\n")[0]);
    assert.ok(rest.includes(firstLine), words);
    rest = rest.slice(rest.indexOf(firstLine));
  }
});

test("a player who has gone their own way sees every reason too, and finishes in fewer hints", async (t) => {
  const followed = await (await play(t, fleaMarket)).followHints();
  const player = await play(t, fleaMarket);
  await player.tick("Lena and Banjo", "Hattie and $7.50", "Jonas and Magpie's Nest");
  const hints = await player.followHints();
  assert.ok(hints.every(({ marks, reasons }) => marks > 0 && !reasons.includes("")));
  assert.ok(hints.length < followed.length);
  assert.match(await player.said(), /The board is right/);
});

test("with 13 of the flea market's 15 ticks made, the hints are about the other two", async (t) => {
  for (const missing of [
    ["Kofi and Lantern", "Lena and $12.50"],
    ["Kofi and Lantern", "Lena and Banjo"],
  ]) {
    const player = await play(t, fleaMarket);
    await player.tick(...fleaMarketTicks().filter((name) => !missing.includes(name)));
    const hints = await player.followHints();
    assert.ok(hints.length <= 4, hints.map(({ words }) => words).join("\n"));
    assert.deepEqual(await player.marks(...missing), ["yes", "yes"]);
  }
});

test("a hint's cells and clue come into view on a phone", async (t) => {
  const player = await play(t, generated("7x5", "none"), { screen: PHONE });
  for (let hints = 0; hints < 6; hints++) {
    await player.press("Hint");
    const isAnySeen = async (selectors) => (await Promise.all(selectors.map((one) => player.sees(one)))).includes(true);
    const cells = (await player.cells(TO_MARK)).map(cell);
    assert.ok(await isAnySeen(cells), await player.said());
    assert.ok(await player.sees("#apply"));
    if (hints === 0) {
      assert.ok(await player.sees(".clue.hinted"));
    }

    // They may be too far apart to see at once, so "Show me" goes to each in turn.
    const shown = new Set();
    while (shown.size < cells.length) {
      await player.press("Show me");
      const [name] = await player.cells(`${TO_MARK}:focus`);
      assert.ok(!shown.has(name) && (await player.sees(":focus")), name);
      shown.add(name);
    }
    await player.press("Mark for me");
  }
});

test("when the hints run out, the question that is left comes into view", async (t) => {
  const player = await play(t, bundled("whodunit"), { screen: PHONE });
  await player.followHints();
  assert.match(await player.said(), /Still to answer: Who ate the trifle/);
  assert.ok(await player.sees("select"));
});

test("a yes to make, a no to make and a reason differ in color and in shape", async (t) => {
  const player = await play(t, fleaMarket);
  const looks = await player.page.evaluate(() => {
    const looks = {};
    for (let hints = 0; hints < 60; hints++) {
      document.querySelector("#hint").click();
      for (const button of document.querySelectorAll(".cell[data-hint]")) {
        const { borderTopColor, borderTopStyle, borderTopLeftRadius } = getComputedStyle(button);
        looks[button.dataset.hint] = { color: borderTopColor, shape: `${borderTopStyle} ${borderTopLeftRadius}` };
      }
      document.querySelector("#apply").click();
    }
    return Object.values(looks);
  });
  assert.equal(looks.length, 3);
  assert.equal(new Set(looks.map(({ color }) => color)).size, looks.length);
  assert.equal(new Set(looks.map(({ shape }) => shape)).size, looks.length);
});

test("a hint can be closed, and earlier ones read again, even after a reload", async (t) => {
  const player = await play(t, fleaMarket);
  const hintWords = () => player.page.$eval("#lines", (lines) => lines.innerText);
  const [first, second] = await player.followHints(2);
  assert.notEqual(first.words, second.words);
  assert.match(await player.said(), /You have made this hint's marks/);
  await player.press("Earlier hint");
  assert.equal(await hintWords(), first.words);
  await player.press("Later hint");
  assert.equal(await hintWords(), second.words);

  await player.page.reload();
  for (const close of [() => player.press("Close"), () => player.keys("Escape")]) {
    await player.press("Hint");
    assert.notDeepEqual(await player.cells(TO_MARK), []);
    await close();
    assert.equal(await player.said(), "");
    assert.equal(await player.page.$(".cell[data-hint], .hinted"), null);
  }
  await player.press("Hint");
  await player.press("Earlier hint");
  assert.equal(await hintWords(), second.words);
});

test("asking again says why the hint is the same, and its marks can be made and undone at once", async (t) => {
  const player = await play(t, fleaMarket);
  await player.press("Hint");
  const cells = await player.cells(TO_MARK);
  await player.press("Hint");
  assert.match(await player.said(), /The next hint builds on this one/);
  await player.press("Mark for me");
  assert.deepEqual(await player.cells(":is([data-mark=yes], [data-mark=no])"), cells);
  await player.press("Undo");
  assert.deepEqual(await player.cells(":not([data-mark=''])"), []);
});

test("a player with a wrong mark is shown that first", async (t) => {
  const player = await play(t, fleaMarket);
  await player.tick("Hattie and Globe");
  await player.press("Hint");
  assert.match(await player.said(), /One mark is wrong: Hattie and Globe/);
  assert.deepEqual(await player.cells("[data-hint]"), []);
});

test("the page gives the bookkeeping that a player who has gone their own way has left undone", async (t) => {
  const player = await play(
    t,
    written(`clues = ["Ann = Dog", "Ann = Red"]
categories = { name = ["Ann", "Bob"], pet = ["Dog", "Fox"], hat = ["Red", "Blue"] }`),
  );
  await player.tick("Ann and Dog", "Bob and Fox", "Red and Dog");
  await player.press("Hint");
  assert.equal(await player.said(), "Ann goes with Dog, and Dog goes with Red. So Ann goes with Red.");
  assert.deepEqual(await player.cells("[data-hint=yes]"), ["Ann and Red"]);
  assert.deepEqual(await player.cells("[data-hint=reason]"), ["Ann and Dog", "Red and Dog"]);
  await player.press("Mark for me");
  await player.press("Hint");
  assert.deepEqual(await player.cells("[data-hint=yes]"), ["Bob and Blue"]);
});

test("markup in an author's text stays text, in hints and mistakes too", async (t) => {
  const label = "<img src=x onerror=alert(1)></script>{cells}$&";
  const file = written(`clues = ["Ann = '${label}'"]\n[categories]\nname = ["Ann", "Bob"]\npet = ["${label}", "Fox"]`);
  const player = await play(t, file);
  await player.press("Hint");
  assert.ok((await player.said()).includes(label));
  await player.click(".cell");
  await player.press("Any mistakes?");
  assert.equal(await player.said(), `One mark is wrong: Ann and ${label} (marked no).`);
  assert.equal(await player.page.$("img"), null);
});
