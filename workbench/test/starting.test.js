import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, shipped, visit } from "./support/author.js";
import { PETS } from "./support/samples.js";

const browser = await launch();
after(() => browser.close());

test("every example has one solution", async (t) => {
  const author = await visit(browser, t);
  await author.click("Open an example");
  await author.page.waitForSelector("dialog .card");
  const titles = await author.page.$$eval("dialog .card strong", (all) => all.map((one) => one.textContent));
  assert.equal(titles.length, 8);
  for (const title of titles) {
    await author.click(title);
    await author.sees(".bar h1", new RegExp(`^${title}$`));
    await author.sees(".headline", /^One solution The puzzle works/);
    await author.click("My puzzles");
    await author.click("Open an example");
  }
});

test("pasted English is read and solved", async (t) => {
  const author = await visit(browser, t);
  await author.click("Paste a puzzle");
  await author.paste(shipped("puzzles/picnic.txt"));
  await author.sees(".review tr", /^Adaegg8$/);
});

test("clues are written for pasted cells", async (t) => {
  const author = await visit(browser, t);
  await author.click("Paste a spreadsheet");
  await author.paste("Name\tPet\tSport\nAnn\tdog\ttennis\nBob\tcat\tsoccer\nCy\towl\tgolf");
  await author.click("Write the clues for me");
  await author.click("Make it");
  await author.sees(".headline", /^One solution The puzzle works.Easy$/);
  await author.sees(".review tr", /^Cyowlgolf$/);
});

test("a file with a byte order mark and Windows line ends opens", async (t) => {
  const author = await visit(browser, t);
  await author.open(`\uFEFF${PETS.replaceAll("\n", "\r\n")}`);
  await author.sees(".review tr", /^Bobfish$/);
});

test("a file that is too long is refused, and makes no draft", async (t) => {
  const author = await visit(browser, t);
  await author.pick("#".repeat((16 << 20) + 1));
  await author.sees("[role=alert]", /16 MiB/);
  assert.deepEqual(await author.stored(), []);
});

test("a pasted clue whose meaning was guessed is pointed out until it is confirmed", async (t) => {
  const author = await visit(browser, t);
  await author.click("Paste a puzzle");
  await author.paste("Names: Ann, Bob, Cy\nPets: dog, fox, owl\n1. Ann wants the dog.\n2. Bob has the owl.");
  await author.sees(".headline", /^One solution Check how clue 1 was read/);
  await author.sees("#clue-notes-0", /“wants” is ignored/);
  await author.click("Share and print");
  await author.sees("dialog", /meaning of clue 1 is in doubt/);
  await author.page.keyboard.press("Escape");
  await author.click("It is right");
  await author.sees(".headline", /^One solution The puzzle works/);
});

test("the page carries the licences of its fonts, crates and packages", () => {
  const notices = shipped("workbench/dist/index.html").split("</html>").at(-1);
  for (const owner of ["Caladea", "Bitstream Vera", "rustybuzz", "preact"]) {
    assert.ok(notices.includes(owner), owner);
  }
});
