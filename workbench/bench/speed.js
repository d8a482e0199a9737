// Measures the built workbench in the browser that PLAY_IN names. Times are by the page's own clock.

import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { ADDRESS, launch, shipped, visit } from "../test/support/author.js";

const OPENINGS = 7;
const KEYSTROKES = 40;
/** A brisk typist's pause between keys. */
const PAUSE_MS = 150;

function report(what, times) {
  times.sort((a, b) => a - b);
  console.log(`${what}: median ${times[times.length >> 1].toFixed(0)} ms, worst ${times.at(-1).toFixed(0)} ms`);
}

/** It runs in the page. It notes when each verdict shows, and how long after the last key. */
function watchVerdicts() {
  let [last, keyAt] = ["", 0];
  window.verdicts = [];
  addEventListener("keydown", (event) => (keyAt = event.timeStamp), true);
  new MutationObserver(() => {
    const verdict = document.querySelector(".headline:not(.waiting)")?.className ?? last;
    if (verdict !== last) {
      window.verdicts.push(performance.now() - keyAt);
      last = verdict;
    }
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

const browser = await launch();
const cleanUps = [];
const author = await visit(browser, { after: (cleanUp) => cleanUps.push(cleanUp) });
const { page } = author;
await author.open(shipped("puzzles/zebra.toml"));
const draft = await page.evaluate("location.href");
await page.evaluateOnNewDocument(watchVerdicts);

const openings = [];
for (let round = 0; round < OPENINGS; round++) {
  await page.goto("about:blank");
  await page.goto(draft);
  await page.waitForFunction("window.verdicts.length > 0");
  openings.push(await page.evaluate("window.verdicts[0]"));
}
report("From opening to the zebra's verdict", openings);

// Each key changes the verdict: the last letter of a clue is deleted, and typed again.
await author.fill("write_clue:13", "The Norwegian lives next to Blue");
await author.sees(".headline", /^One solution The/);
await page.evaluate("window.verdicts = []");
for (let count = 1; count <= KEYSTROKES; count++) {
  await sleep(PAUSE_MS);
  await page.keyboard.press(count % 2 === 1 ? "Backspace" : "e");
  await page.waitForFunction(`window.verdicts.length === ${count}`);
}
report("From a keystroke to its verdict", await page.evaluate("window.verdicts"));
console.log(`Size: ${(statSync(new URL(ADDRESS)).size / 1e6).toFixed(1)} MB`);

await Promise.all(cleanUps.map((cleanUp) => cleanUp()));
await browser.close();
