import assert from "node:assert/strict";
import { after, test } from "node:test";
import { eventually, launch, shipped, visit } from "./support/author.js";
import { PETS, slowPuzzle } from "./support/samples.js";

const browser = await launch();
after(() => browser.close());

test("a puzzle is written from nothing, in English and by keyboard", async (t) => {
  const author = await visit(browser, t);
  await author.click("Write my own");
  await author.sees(".headline", /Fill in each list/);
  await eventually(async () => assert.equal(await author.page.evaluate("document.activeElement.id"), "set:title"));
  await author.fill("set_items:0", "Ann, Bob, Cleo");
  await author.fill("set_items:1", "cat, dog, fish");
  await author.sees(".headline", /^6 solutions/);
  await author.fill("write_clue:0", "Cl");
  await author.sees("[role=option]", /^Cleo/);
  await author.page.keyboard.press("Tab");
  await author.page.keyboard.type(" has the dog.\nBob does not have the cat.");
  await author.sees(".headline", /^One solution The puzzle works.Easy$/);
  await author.sees("#clue-notes-0", /Means: Cleo \w+ the dog/);
  await author.sees(".review tr", /^Bobfish$/);
});

test("a half-typed clue is left out, and the verdict says so", async (t) => {
  const author = await visit(browser, t);
  await author.open(PETS);
  await author.fill("write_clue:2", "Cleo !=");
  await author.sees(".headline", /^One solution so far That leaves out clue 3/);
  await author.sees(".review tr", /^Bobfish$/);
  await author.click("Play");
  await author.sees("main", /cannot be played yet/);
});

test("clashing and spare clues are marked, and can be switched off", async (t) => {
  const author = await visit(browser, t);
  await author.open(PETS);
  await author.fill("write_clue:2", "Cleo = dog");
  await author.sees(".headline", /^No solution/);
  await author.sees("#clue-notes-0", /Clashes with clue 3/);
  await author.click("Switch off clue 3");
  await author.sees(".headline", /^One solution The/);
  await author.hasFile(/# off: "Cleo = dog"/);
  await author.fill("write_clue:3", "Ann != fish");
  await author.sees("#clue-notes-3", /Spare/);
});

test("a suggested clue and a fix are applied with a click", async (t) => {
  const author = await visit(browser, t);
  await author.open(PETS.replace("Ann = dog", "Anne = dog").replace('  "Bob != cat",\n', ""));
  await (await author.page.waitForSelector("#clue-notes-0 .buttons button")).click();
  await author.sees(".headline", /^2 solutions It needs/);
  await author.click("Add: ");
  await author.sees(".headline", /^One solution The/);
});

test("a sentence with two readings counts only once one is chosen", async (t) => {
  const author = await visit(browser, t);
  await author.open(PETS.replace('"none"', '"row"'));
  await author.sees(".headline", /^6 solutions It/);
  await author.fill("write_clue:2", "Ann is to the left of Bob.");
  await author.sees("#clue-notes-2", /Which do you mean/);
  await author.sees(".headline", /^6 solutions so far/);
  await author.click("Ann is somewhere");
  await author.sees(".headline", /^3 solutions It/);
});

test("a doubtful sentence counts only once it is confirmed", async (t) => {
  const author = await visit(browser, t);
  await author.open(PETS);
  await author.fill("write_clue:0", "Ann used to have the dog.");
  await author.sees("#clue-notes-0", /If this is what you mean.*used to/);
  await author.sees(".headline", /^4 solutions so far/);
  await author.page.focus("#clue-notes-0 .reading");
  await author.page.keyboard.press("Enter");
  await eventually(async () => assert.equal(await author.page.evaluate("document.activeElement.id"), "write_clue:0"));
  await author.sees(".headline", /^One solution The/);
});

test("a mistyped name in a sentence is put right with a click", async (t) => {
  const author = await visit(browser, t);
  await author.open(PETS);
  await author.fill("write_clue:0", "Celo has the dog.");
  await author.click("Change it to “Cleo has the dog.”");
  await author.sees(".review tr", /^Cleodog$/);
  await author.sees('[id="write_clue:0"]', /^Cleo has the dog\.$/);
});

test("a sentence that is at odds with its rule is pointed out, and its meaning can be taken", async (t) => {
  const author = await visit(browser, t);
  await author.open(PETS.replace('"Bob != cat"', '{ rule = "Bob != cat", text = "Bob has the cat." }'));
  await author.sees(".headline", /^One solution Check how clue 2 was read/);
  await author.click("Share and print");
  await author.sees("dialog", /meaning of clue 2 is in doubt/);
  await author.page.keyboard.press("Escape");
  await author.click("Use that meaning");
  await author.sees(".review tr", /^Bobcat$/);
  await author.sees(".headline", /^One solution The/);
});

test("prices are put in order with a click, and can then be compared", async (t) => {
  const author = await visit(browser, t);
  await author.click("Write my own");
  await author.fill("set_items:0", "Ann, Bob");
  await author.fill("set_items:1", "$3, $2");
  await author.fill("write_clue:0", "Ann paid more than Bob.");
  await author.sees("#clue-notes-0", /Not understood/);
  await author.click("Put them in order");
  await author.sees(".review tr", /^Ann\$3$/);
});

test("the forms give their advice with no TOML in it", async (t) => {
  const author = await visit(browser, t);
  await author.open(PETS.replace("Bob != cat", "Bob next_to cat"));
  await author.sees("#clue-notes-1", /with “No places” there are no positions/);
  await author.click("Put the people in a row");
  await author.sees(".headline", /solutions It needs/);
  await author.fill("set_items:1", "cat, dog");
  await author.sees("#list-notes-1", /^Pet has 2 items, but Name has 3\. Give each list [^={]*$/);
  await author.click("Source");
  await author.sees(".review", /times = /);
});

test("the forms keep comments and other keys, and every change can be undone", async (t) => {
  const author = await visit(browser, t);
  await author.open(PETS);
  await author.fill("set_items:0", "Ada, Bob, Cleo");
  await author.hasFile(PETS.replaceAll("Ann", "Ada"));
  await author.sees(".review tr", /^Adadog$/);
  await author.click("Move clue 1 down");
  const edited = PETS.replaceAll("Ann", "Ada").replace(/( {2}"Ada = .*\n)(.*\n)/, "$2$1");
  await author.hasFile(edited);
  await eventually(async () => {
    await author.press("Control", "z");
    assert.deepEqual(await author.stored(), [PETS]);
  });
  await eventually(async () => {
    await author.click("Redo");
    assert.deepEqual(await author.stored(), [edited]);
  });
});

test("the source marks a fault in place, and the forms follow it", async (t) => {
  const author = await visit(browser, t);
  await author.open(PETS.replace("Ann = dog", "Ann = dgo"));
  await author.click("Source");
  await author.sees(".cm-lintRange-error", /^dgo$/);
  await author.page.focus(".cm-content");
  await author.page.keyboard.type("story = 'Typed here.'\n");
  await author.click("Write");
  await author.sees('[id="set:story"]', /^Typed here\.$/);
});

test("a slow puzzle does not hold up typing, and its check is cancelled", async (t) => {
  const author = await visit(browser, t);
  await author.open(slowPuzzle());
  await author.fill("set:title", "Slow");
  await author.sees("h1", /^Slow$/);
  await author.sees(".headline", /^Checking/);
  await author.click("Use clue 1");
  await author.sees(".headline", /solutions It needs/);
});

test("the steps fill the board in", async (t) => {
  const author = await visit(browser, t);
  await author.open(shipped("puzzles/zebra.toml"));
  await author.click("Step by step");
  await author.click("Next");
  await author.sees(".walk h2", /^Step 1 of/);
  await author.page.focus("input[type=range]");
  await author.page.keyboard.press("End");
  await author.sees(".walk", /That solves the puzzle/);
  assert.equal((await author.page.$$(".candidate.yes")).length, 25);
});
