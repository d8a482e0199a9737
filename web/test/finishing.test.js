// Answering the questions, and being told how the game stands.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, play } from "./support/player.js";
import { bundled, fleaMarketTicks, solutionOf, ticksOf, tower, written } from "./support/puzzles.js";

const SOLVED = /You have solved it/;

test("a right board with wrong answers is not solved, and the wrong answers are named", async (t) => {
  const player = await play(t, bundled("flea-market"));
  await player.tick(...fleaMarketTicks());
  assert.match(await player.said(), /The board is right.\s+Still to answer: Who bought.*\s+Still to answer: What did/);

  await player.answer(0, "Lena");
  await player.answer(1, "20");
  await player.keys("Tab", "Tab");
  assert.match(await player.said(), /“Who bought the lantern\?” is not right.\s+.*“What did the banjo.*” is not right/);

  await player.answer(0, "Kofi");
  assert.doesNotMatch(await player.said(), /solved|lantern/);
  const flags = await player.page.$$eval(".blank > *", (fields) => fields.map((field) => field.ariaInvalid));
  assert.deepEqual(flags, [null, "true"]);
  await player.answer(1, "22.5");
  assert.match(await player.said(), SOLVED);
});

test("the zebra is solved by its last tick, and not before", async (t) => {
  const player = await play(t, bundled("zebra"));
  await player.answer(0, "Norwegian");
  await player.answer(1, "Japanese");
  for (const name of ticksOf(Object.values(solutionOf(bundled("zebra"))), (row) => `House ${row + 1}`)) {
    assert.doesNotMatch(await player.said(), SOLVED);
    await player.tick(name);
  }
  assert.match(await player.said(), SOLVED);
});

const pets = written(`clues = ["Ann = Dog", "Bob = Fox"]
categories = { name = ["Ann", "Bob", "Cy"], pet = ["Dog", "Fox", "Eel"] }`);

test("a player who crosses out all but one in each line is told what remains", async (t) => {
  const player = await play(t, pets);
  await player.cross("Ann and Fox", "Ann and Eel", "Bob and Dog", "Bob and Eel", "Cy and Dog", "Cy and Fox");
  assert.match(await player.said(), /Tick the last 3/);
  assert.deepEqual(await player.cells("[data-hint=yes]"), ["Ann and Dog", "Bob and Fox", "Cy and Eel"]);
  await player.press("Mark for me");
  assert.match(await player.said(), SOLVED);
});

test("a board that is full and wrong says so", async (t) => {
  const player = await play(t, pets);
  await player.tick("Ann and Fox", "Bob and Dog", "Cy and Eel");
  assert.match(await player.said(), /not all of it is right/);
});

test("a player who settles all that the whodunit allows is told what remains", async (t) => {
  const player = await play(t, bundled("whodunit"));
  const { time, guest, room } = solutionOf(bundled("whodunit"));
  await player.tick(...ticksOf([guest, room], (row) => time[row]), "3:00 and Telephone", "3:15 and Culprit");
  assert.equal(await player.said(), "");
  await player.tick("3:45 and Headache");
  assert.match(await player.said(), /every yes that the clues allow.\s+Still to answer: Who ate the trifle\?/);
  await player.answer(0, "Miss Wren");
  assert.match(await player.said(), /is not right/);
  await player.answer(0, "Dr. Heron");
  assert.match(await player.said(), SOLVED);
});

const RIGHT = /that is right|You have solved it/;
const WRONG = /^Not quite/;

for (const [puzzle, question, replies] of [
  ["pumpkins", 0, { 24: WRONG, "25 pumpkins": SOLVED, "2,5": WRONG, lots: /one number, in figures/, 25: SOLVED }],
  ["floor-plan", 1, { "Flat 1": RIGHT, "Flat 2": WRONG, "1,000": WRONG }],
  ["flea-market", 1, { 22.5: RIGHT, 2250: WRONG, "$22.50": RIGHT, "22,50": RIGHT }],
]) {
  test(`a typed number is understood, and Enter gets a reply: ${puzzle}`, async (t) => {
    const player = await play(t, bundled(puzzle), { screen: PHONE });
    for (const [typed, reply] of Object.entries(replies)) {
      await player.answer(question, typed);
      await player.keys("Enter");
      assert.match(await player.said(), reply, typed);
      assert.ok(await player.sees("#lines"), typed);
    }
  });
}

test("a number is not called wrong while it is being typed", async (t) => {
  const player = await play(t, bundled("pumpkins"));
  await player.answer(0, "2");
  assert.equal(await player.said(), "");
  await player.keys("5");
  assert.match(await player.said(), SOLVED);
});

test("a question about everyone who fits is answered by ticking them, and the ticks are kept", async (t) => {
  const player = await play(t, tower);
  await player.press("no one");
  await player.press("Ann");
  assert.doesNotMatch(await player.said(), SOLVED);
  await player.page.reload();
  assert.deepEqual(await player.page.$$eval(":checked", (boxes) => boxes.map((box) => box.labels[0].innerText)), [
    "Ann",
  ]);
  await player.press("Bob");
  assert.match(await player.said(), SOLVED);
});

for (const name of ["none", "several"]) {
  test(`a flawed puzzle that was forced can be played, but never solved: ${name}`, async (t) => {
    const player = await play(t, bundled(`flawed/${name}`), { flags: ["--force"] });
    await player.followHints();
    assert.match(await player.said(), /no more hints/);
  });
}

test("a right answer is called right, though another is still wrong", async (t) => {
  const player = await play(t, bundled("flea-market"));
  await player.followHints();
  await player.answer(0, "Lena");
  await player.answer(1, "22,50");
  await player.keys("Enter");
  assert.match(await player.said(), /^Yes, that is right.[^]*lantern\?” is not right/);
});
