import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { eventually, launch, visit } from "./support/author.js";
import { PETS } from "./support/samples.js";

const browser = await launch();
after(() => browser.close());

const wordsOf = (pdf) => execFileSync("pdftotext", ["-", "-"], { input: pdf }).toString();

/** Waits until the page to play has started, and returns its title. */
function playedTitle({ page }) {
  return eventually(() =>
    page.$eval("iframe", ({ contentDocument: played }) => {
      played.querySelector("[tabindex='0']").focus();
      return played.querySelector("h1").textContent;
    }),
  );
}

test("the file, the page and a worksheet are downloaded", async (t) => {
  const author = await visit(browser, t);
  await author.open(PETS);
  await author.click("Share and print");
  assert.deepEqual(await author.download("Download the puzzle file"), { name: "Pets.toml", bytes: Buffer.from(PETS) });
  const page = await author.download("Download the page");
  assert.equal(page.name, "Pets.html");
  assert.match(page.bytes.toString(), /<title>Pets<\/title>/);
  const sheet = await author.download("Download a worksheet");
  assert.equal(sheet.name, "Pets.pdf");
  assert.match(wordsOf(sheet.bytes), /Date[^]*Ann \w+ the dog/);
});

test("generated puzzles make a book", async (t) => {
  const author = await visit(browser, t);
  await author.click("Make one for me");
  await author.page.waitForSelector("dialog select");
  await (await author.page.$$("dialog select")).at(-1).select("3");
  await author.click("Make them");
  await author.click("Make a book");
  const words = wordsOf((await author.download("Download the PDF, with 3 puzzles")).bytes).replace(/\s+/g, " ");
  const titles = await author.page.$$eval(".drafts a", (all) => all.map((one) => one.textContent));
  assert.equal(titles.length, 3);
  for (const wanted of [...titles, "Contents", "Hints", "Answers"]) {
    assert.ok(words.replaceAll("’", "'").includes(wanted.replaceAll("’", "'")), wanted);
  }
});

test("a book's title outlasts its dialog, and a puzzle that cannot go in is told of", async (t) => {
  const author = await visit(browser, t);
  await author.open(PETS.replace("Bob != cat", "Bob != dog"));
  await author.click("My puzzles");
  await author.click("Make a book");
  await (await author.page.waitForSelector("dialog input")).type("Rainy Days");
  await author.sees("dialog .notice", /^1 puzzle cannot go in/);
  await author.page.keyboard.press("Escape");
  await author.click("Make a book");
  await author.sees("dialog input", /^Rainy Days$/);
});

test("a link to play opens the page, and makes no draft", async (t) => {
  const author = await visit(browser, t);
  await author.open(PETS);
  await author.click("Share and print");
  await author.click("Copy a link to play");
  const link = await (await author.page.waitForSelector("dialog input[readonly]")).evaluate((box) => box.value);
  const player = await visit(browser, t, { fragment: new URL(link).hash });
  assert.equal(await playedTitle(player), "Pets");
  assert.deepEqual(await player.stored(), []);
});

test("markup in a file stays text on every screen", async (t) => {
  const markup = "</script><img src=x onerror=top.hit=1>";
  const author = await visit(browser, t);
  await author.open(PETS.replace('"Pets"', `"${markup}"\nstory = "${markup}"`).replace("Cleo", "<img>"));
  const hasNoImages = async () => {
    const count = () => [document, frames[0]?.document].flatMap((own) => [...(own?.images ?? [])]).length;
    assert.equal(await author.page.evaluate(count), 0);
  };
  await author.sees(".review tr", /^<img>cat$/);
  await hasNoImages();
  await author.click("Step by step");
  await author.sees(".board", /<img>/);
  await hasNoImages();
  await author.click("Play");
  assert.equal(await playedTitle(author), markup);
  await hasNoImages();
  assert.equal(await author.page.evaluate("window.hit"), undefined);
});
