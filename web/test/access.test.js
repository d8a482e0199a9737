// WCAG 2.2 AA, as far as axe-core can tell, in light and dark and with every kind of mark and message showing.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { DESKTOP, PHONE, play } from "./support/player.js";
import { bundled, tower } from "./support/puzzles.js";

const RULE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
const LEAST_TARGET = 24;

/**
 * @param {import("./support/player.js").Player} player
 * @param {string} state what is showing
 */
async function audit(player, state) {
  const faults = await player.page.evaluate(async (tags) => {
    const { violations } = await window.axe.run({ runOnly: tags, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
  }, RULE_TAGS);
  assert.deepEqual(faults.slice(0, 5), [], state);

  // axe passes a small target that has room around it, and does not measure one that is scrolled out of sight.
  const small = await player.page.$$eval(
    "button, input, select",
    (targets, least) => {
      const isSmall = ({ width, height }) => width > 0 && Math.min(width, height) < least;
      return targets.filter((target) => isSmall(target.getBoundingClientRect())).map((target) => target.outerHTML);
    },
    LEAST_TARGET,
  );
  assert.deepEqual(small, [], state);
}

const pages = [
  ["a row", bundled("whodunit"), DESKTOP],
  ["a staircase", bundled("flea-market"), PHONE],
  ["a staircase with roles", bundled("knights"), DESKTOP],
  ["a round table", bundled("round-table"), DESKTOP],
  ["a floor plan", bundled("floor-plan"), PHONE],
  ["floors", tower, PHONE],
];

for (const scheme of ["light", "dark"]) {
  /**
   * @param {import("node:test").TestContext} t
   * @param {string} file
   * @param {import("puppeteer-core").Viewport} screen
   */
  const open = async (t, file, screen) => {
    const player = await play(t, file, { screen, scheme });
    assert.ok(await player.page.evaluate((scheme) => matchMedia(`(prefers-color-scheme: ${scheme})`).matches, scheme));
    await player.page.evaluate(axe.source);
    return player;
  };

  for (const [name, file, screen] of pages) {
    test(`${name} is accessible in ${scheme}`, async (t) => {
      const player = await open(t, file, screen);
      await player.click(".clue");
      await player.followHints(file === tower ? 1 : 5);
      await player.press("Hint");
      await audit(player, "a hint");

      await player.followHints();
      await player.click(".cell[data-mark=crossed]", { button: "right" });
      await player.press("Any mistakes?");
      assert.equal((await player.cells(".wrong")).length > 0, true);
      await audit(player, "a mistake");
    });
  }

  test(`a guess puzzle, the menu and the dialogs are accessible in ${scheme}`, async (t) => {
    const player = await open(t, bundled("pumpkins"), PHONE);
    await audit(player, "a new page");
    await player.answer(0, "24");
    await player.keys("Enter");
    await audit(player, "a wrong answer");
    await player.answer(0, "25");
    await player.press("More");
    await audit(player, "the end, and the menu");
    for (const opener of ["Print", "Start again"]) {
      await player.press(opener);
      await audit(player, opener);
      await player.keys("Escape");
    }
  });
}
