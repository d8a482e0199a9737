// Round tables, floor plans and floors are drawn as they are, and a table may be turned any way.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, play } from "./support/player.js";
import { bundled, generated, solutionOf, ticksOf, tower } from "./support/puzzles.js";

const roundTable = bundled("round-table");
const { name: names, dish: dishes } = solutionOf(roundTable);

/**
 * @param {import("./support/player.js").Player} player
 * @param {string} selector
 */
async function middleOf(player, selector) {
  const { x, y, width, height } = await player.box(selector);
  return { x: x + width / 2, y: y + height / 2 };
}

for (const turn of [0, 2, 5]) {
  test(`a round table is accepted with everyone moved on by ${turn}`, async (t) => {
    const player = await play(t, roundTable);
    assert.deepEqual(await player.cells(":not([data-mark=''])"), [], "no seat is given");
    await player.answer(0, "Felix");
    await player.tick(...ticksOf([names, dishes], (row) => `Seat ${((row + turn) % 6) + 1}`));
    assert.match(await player.said(), /You have solved it/);
  });
}

test("a mistake at a round table is judged by the way that the player has turned it", async (t) => {
  const player = await play(t, roundTable);
  await player.tick(`Seat 3 and ${names[0]}`, `Seat 4 and ${names[1]}`, `Seat 1 and ${dishes[2]}`);
  await player.press("Any mistakes?");
  assert.deepEqual(await player.cells(".wrong"), [`Seat 1 and ${dishes[2]}`]);
});

test("of two marks at a round table that clash, the later one is blamed", async (t) => {
  for (const order of [
    ["Seat 1 and Cleo", "Seat 2 and Amara"],
    ["Seat 2 and Amara", "Seat 1 and Cleo"],
  ]) {
    const player = await play(t, roundTable);
    await player.tick(...order);
    await player.press("Any mistakes?");
    assert.deepEqual(await player.cells(".wrong"), [order[1]]);
  }
});

test("the mirror image of a round table is not accepted", async (t) => {
  const player = await play(t, roundTable);
  await player.tick(...ticksOf([names, dishes], (row) => `Seat ${6 - row}`));
  assert.match(await player.said(), /not all of it is right/);
});

/**
 * The seats that some words name, counted from a given one.
 * @param {string} words
 * @param {number} origin
 */
function seatsNamedIn(words, origin) {
  const lists = words.match(/\bseats? \d(?:(?:,| or| and) \d)*/gi) ?? [];
  const seats = lists.join().match(/\d/g) ?? [];
  return seats.map((seat) => (Number(seat) - origin + 6) % 6).sort();
}

test("hints follow the way that the player has turned the table, in their cells and in their words", async (t) => {
  const games = [];
  for (const seat of [1, 2, 4]) {
    const player = await play(t, roundTable);
    await player.tick(`Seat ${seat} and Amara`);
    const hints = await player.followHints();
    assert.match(await player.said(), /The board is right/);
    assert.deepEqual(await player.marks(`Seat ${seat} and Amara`), ["yes"]);
    assert.ok(hints.every(({ reasons }) => !reasons.includes("")));
    // The last hints only tick what is left, in the order of the page.
    games.push(hints.filter(({ words }) => /clue/i.test(words)).map(({ words }) => seatsNamedIn(words, seat)));
  }
  assert.ok(games[0].flat().length > 5);
  assert.deepEqual(games, [games[0], games[0], games[0]]);
});

for (const [people, screen] of [
  [6, DESKTOP],
  [6, PHONE],
  [5, DESKTOP],
]) {
  test(`${people} seats go round their table, with headings and neighbours, at ${screen.width} px`, async (t) => {
    const player = await play(t, people === 6 ? roundTable : generated("5x3", "circle"), { screen });
    const table = await middleOf(player, ".ring svg");
    const angles = [];
    for (let seat = 1; seat <= people; seat++) {
      const { x, y } = await middleOf(player, `.seat[aria-label$=" ${seat}"]`);
      // From the foot of the table, anticlockwise.
      const degrees = (Math.atan2(x - table.x, y - table.y) * 180) / Math.PI;
      angles.push(seat === 1 ? degrees : (degrees + 360) % 360);
    }
    assert.deepEqual(
      angles,
      angles.toSorted((a, b) => a - b),
    );
    const quarterOf = (angle) => Math.floor((angle + 2) / 90);
    const evenlySpaced = angles.map((_, place) => (360 * place) / people);
    assert.deepEqual(angles.map(quarterOf), evenlySpaced.map(quarterOf));

    const card = await player.page.$eval(".seat", (seat) => seat.innerText);
    assert.match(card, new RegExp(`1\\s+left: ${people} · right: 2\\s+Name\\s`));
  });
}

for (const screen of [DESKTOP, PHONE]) {
  test(`a floor plan keeps its rows and columns at ${screen.width} px`, async (t) => {
    const player = await play(t, bundled("floor-plan"), { screen });
    const flats = await Promise.all([1, 2, 3, 4, 5, 6].map((flat) => middleOf(player, `[aria-label="Flat ${flat}"]`)));
    const ranks = (values) => values.map((value) => new Set(values.filter((other) => other < value)).size);
    assert.deepEqual(ranks(flats.map(({ x }) => x)), [0, 1, 2, 0, 1, 2]);
    assert.deepEqual(ranks(flats.map(({ y }) => y)), [0, 0, 0, 1, 1, 1]);
    assert.match(
      await player.page.$eval(".plan", (plan) => plan.innerText),
      /Left\s+Right\s+Flat 1\s+Name[^]*Instrument/,
    );
  });
}

test("floors are drawn from the top down", async (t) => {
  const player = await play(t, tower);
  const floors = await player.page.$$eval("tbody th", (headings) => headings.map((heading) => heading.innerText));
  assert.deepEqual(floors, ["Floor 3", "Floor 2", "Floor 1"]);
});
