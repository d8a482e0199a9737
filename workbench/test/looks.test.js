// Every screen meets WCAG AA as far as axe-core can tell, and fits its window. PICTURES names a folder for screenshots.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { launch, shipped, visit } from "./support/author.js";

const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
const DEVICES = [
  { name: "laptop", scheme: "light", width: 1280, height: 800 },
  { name: "tablet", scheme: "dark", width: 820, height: 1100 },
  { name: "phone", scheme: "light", width: 360, height: 740 },
];

async function faultsOf(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async (values) => {
    // A button that has scrolled half way under the bar would be taken for a small one.
    scrollTo(0, 0);
    // The page to play has tests of its own.
    const { violations } = await window.axe.run({ runOnly: { type: "tag", values }, iframes: false });
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [...faults, "it scrolls sideways"] : faults;
  }, STANDARDS);
}

for (const { name, scheme, width, height } of DEVICES) {
  test(`every screen is accessible on a ${name}, in ${scheme}`, async (t) => {
    const browser = await launch(scheme);
    const author = await visit(browser, t);
    t.after(() => browser.close());
    await author.page.setViewport({ width, height });
    const faults = [];
    const inspect = async (screen, selector, pattern) => {
      await author.sees(selector, pattern);
      if (process.env.PICTURES) {
        await author.page.screenshot({ path: join(process.env.PICTURES, `${name}-${screen}.png`) });
      }
      faults.push(...(await faultsOf(author.page)).map((fault) => `${screen}: ${fault}`));
    };

    await author.click("Make one for me");
    await inspect("generate", "dialog", /Difficulty/);
    await author.click("Close");
    await author.open(shipped("puzzles/zebra.toml"));
    await inspect("write", ".review", /Advice/);
    await author.click("Share and print");
    await inspect("share", "dialog", /On paper/);
    await author.click("Make a book");
    await inspect("book", "dialog", /Download the PDF/);
    await author.click("Close");
    await author.click("Play");
    await author.page.waitForSelector("iframe");
    await inspect("play", "[aria-current]", /Play/);
    await author.click("Step by step");
    await author.click("Next");
    await inspect("steps", ".walk", /Step 1/);
    await author.click("Write");
    await author.fill("write_clue:14", "English = Blue\nThe fox is to the left of the dog.\nZebr = Tea\nNorw");
    await inspect("clash", ".clues", /Clashes with/);
    await author.click("Source");
    await inspect("source", ".cm-lintRange-error", /./);
    await author.click("My puzzles");
    await inspect("home", ".drafts", /Zebra/);
    assert.deepEqual(faults, []);
  });
}
