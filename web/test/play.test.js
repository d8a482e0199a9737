// Plays rendered pages in headless Chromium. PUZZLE names the binary, and CHROMIUM the browser if it is not on the PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
const binary = process.env.PUZZLE ?? join(root, "target/debug/puzzle");
const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
  args: ["--disable-gpu", "--disable-quic"],
});
const folder = mkdtempSync(join(tmpdir(), "puzzle-"));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const bundled = (name) => join(root, "puzzles", `${name}.toml`);
let pages = 0;

async function open(file, options = {}, context = undefined) {
  const output = join(folder, `${pages++}.html`);
  execFileSync(binary, ["render", file, "-o", output], { stdio: "pipe" });
  const page = await (context ?? (await browser.newContext({ offline: true, ...options }))).newPage();
  page.on("pageerror", (error) => assert.fail(error));
  await page.goto(pathToFileURL(output).href);
  return page;
}

const cell = (page, name) => page.getByRole("button", { name: `${name}:` });
const markOf = (page, name) => cell(page, name).getAttribute("data-mark");
const status = (page) => page.getByRole("status").innerText();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("the zebra is played to the end from the solver's grid", async () => {
  const page = await open(bundled("zebra"));
  const [grid] = JSON.parse(execFileSync(binary, ["run", "--json", bundled("zebra")])).solutions;
  for (const items of Object.values(grid)) {
    for (const [house, item] of items.entries()) {
      assert.doesNotMatch(await status(page), /solved/);
      await cell(page, `House ${house + 1} and ${item}`).click({ button: "right" });
    }
  }
  assert.match(await status(page), /You have solved it/);
});

for (const name of ["zebra", "flea-market", "round-table", "floor-plan", "knights"]) {
  test(`${name} is played to the end by following the hints`, async () => {
    const page = await open(bundled(name));
    const [grid] = JSON.parse(execFileSync(binary, ["run", "--json", bundled(name)])).solutions;
    // Marks what a hint points at. Whether that is yes or no is read from the solver's grid.
    const follow = (grid) => {
      document.querySelector("#hint").click();
      for (const button of document.querySelectorAll(".cell.hinted")) {
        const rowsOf = (id) => grid[id.split(".")[0]]?.flatMap((index, row) => (index === Number(id.split(".")[1]) ? [row] : []));
        const [row] = rowsOf(button.dataset.who) ?? [Number(button.dataset.who.split(".")[1])];
        const key = rowsOf(button.dataset.item).includes(row) ? "y" : "n";
        button.dispatchEvent(new KeyboardEvent("keydown", { key }));
      }
      return document.querySelector("#status").innerText;
    };
    const listed = JSON.parse(execFileSync(binary, ["check", "--json", "--read-back", bundled(name)])).read_back.categories;
    const place = (line, item) => (line.includes("a role") ? ["yes", "no"] : line.split(": ")[1].split(" (")[0].split(", ")).indexOf(item);
    const indices = Object.values(grid).map((items, category) => items.map((item) => place(listed[category], item)));
    let said = "";
    for (let hints = 0; hints < 120 && !/solved|no more/.test(said); hints++) {
      said = await page.evaluate(follow, indices);
    }
    assert.match(said, /You have solved it/);
  });
}

test("a yes crosses out its lines, and undo, mistakes and reloading work", async () => {
  const page = await open(bundled("flea-market"));
  await cell(page, "Hattie and Globe").click();
  await press(page, "Any mistakes?");
  assert.match(await status(page), /No mistakes/);
  await cell(page, "Hattie and Globe").click();
  assert.deepEqual([await markOf(page, "Hattie and Banjo"), await markOf(page, "Kofi and Globe"), await markOf(page, "Kofi and Banjo")], ["crossed", "crossed", ""]);
  await press(page, "Any mistakes?");
  assert.match(await status(page), /One mark is wrong: Hattie and Globe/);
  await press(page, "Undo");
  await page.locator(".clue").first().click();
  await page.reload();
  assert.deepEqual([await markOf(page, "Hattie and Globe"), await markOf(page, "Hattie and Banjo")], ["no", ""]);
  assert.equal(await page.locator(".clue").first().getAttribute("aria-pressed"), "true");
  const other = await open(bundled("zebra"), {}, page.context());
  assert.equal(await other.locator(".cell[data-mark='no']").count(), 0);
});

test("progress saved in version 1 opens", async () => {
  const page = await open(bundled("zebra"));
  const saved = '{"version":1,"marks":{"5.2 2.2":"yes"},"struck":[7],"answers":{"0":"Norwegian"},"hinted":[]}';
  await page.evaluate((saved) => localStorage.setItem(document.querySelector("main").dataset.key, saved), saved);
  await page.reload();
  assert.deepEqual([await markOf(page, "House 3 and Milk"), await page.getByLabel("Who drinks water?").inputValue()], ["yes", "Norwegian"]);
});

test("the keyboard reaches and marks the board", async () => {
  const page = await open(bundled("zebra"));
  await page.getByLabel("Who owns the zebra?").focus();
  for (const key of ["Tab", "ArrowRight", "ArrowDown", "y"]) {
    await page.keyboard.press(key);
  }
  assert.equal(await markOf(page, "House 2 and Spaniard"), "yes");
  await page.keyboard.press("Control+z");
  assert.equal(await markOf(page, "House 2 and Spaniard"), "");
});

test("a phone needs no sideways scrolling of the page, and takes taps", async () => {
  for (const name of ["zebra", "flea-market", "round-table", "floor-plan"]) {
    const page = await open(bundled(name), { viewport: { width: 360, height: 700 }, hasTouch: true, colorScheme: "dark" });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await page.locator(".cell").first().tap();
    assert.equal(await page.locator(".cell").first().getAttribute("data-mark"), "no");
  }
});

test("a question about everyone who fits is answered by ticking them, and the ticks are kept", async () => {
  const file = join(folder, "tower.toml");
  writeFileSync(
    file,
    `layout = "floors"
unique = "answers"
clues = ["Cy at bottom"]
categories = { name = ["Ann", "Bob", "Cy"] }
questions = { "Who lives higher than Cy?" = "who(x: x somewhere above Cy)" }`,
  );
  const page = await open(file);
  const box = (name) => page.getByRole("checkbox", { name, exact: true });
  await box("no one").check();
  await box("Ann").check();
  assert.equal(await box("no one").isChecked(), false);
  assert.doesNotMatch(await status(page), /solved/);
  await page.reload();
  assert.equal(await box("Ann").isChecked(), true);
  await box("Bob").check();
  assert.match(await status(page), /You have solved it/);
});

test("a guess puzzle and a whodunit are solved by their answers", async () => {
  const guess = await open(bundled("pumpkins"));
  await guess.getByRole("textbox").fill("24");
  await press(guess, "Any mistakes?");
  assert.match(await status(guess), /not right/);
  await guess.getByRole("textbox").fill("25");
  assert.match(await status(guess), /You have solved it/);
  const whodunit = await open(bundled("whodunit"));
  await whodunit.getByRole("combobox").selectOption("Dr. Heron");
  assert.match(await status(whodunit), /You have solved it/);
});

test("markup in an author's text stays text, in hints too", async () => {
  const label = "<img src=x onerror=alert(1)></script>";
  const file = join(folder, "markup.toml");
  writeFileSync(file, `clues = ["Ann = '${label}'"]\n[categories]\nname = ["Ann", "Bob"]\npet = ["${label}", "Fox"]`);
  const page = await open(file);
  await press(page, "Hint");
  assert.ok((await status(page)).includes(label));
  assert.equal(await page.locator("img").count(), 0);
});
