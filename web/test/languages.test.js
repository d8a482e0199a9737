// A page in another language says nothing in English, and its hints give only cells and the numbers of clues.

import assert from "node:assert/strict";
import { test } from "node:test";
import { play } from "./support/player.js";
import { fromTheme } from "./support/puzzles.js";

const ENGLISH = /\b(the|is|and|of|you|clue|mark|undefined)\b/i;

const languages = [
  { theme: "excursion", hint: "Ayuda", apply: "Márcalo por mí", cites: /de la pista \d+\./, done: /tablero está bien/ },
  {
    theme: "schulfest",
    hint: "Tipp",
    apply: "Für mich markieren",
    cites: /aus Hinweis \d+\./,
    done: /Spielfeld stimmt/,
  },
];

for (const { theme, hint, apply, cites, done } of languages) {
  test(`hints lead to the end with no English: ${theme}`, async (t) => {
    const player = await play(t, fromTheme(theme));
    const said = [await player.page.$eval("main", (main) => main.textContent)];
    while (!done.test(said.at(-1)) && said.length < 200) {
      await player.press(hint);
      said.push(await player.said());
      await player.press(apply);
      said.push(await player.said());
    }
    assert.match(said.at(-1), done);
    assert.match(said.join("\n"), cites);
    assert.doesNotMatch(said.join("\n"), ENGLISH);
  });
}
