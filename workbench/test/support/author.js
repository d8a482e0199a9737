// Uses the built workbench, from the disk, as an author would.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { launchOptions } from "../../../web/test/support/launching.js";

export const ADDRESS = new URL("../../dist/index.html", import.meta.url).href;
export const DRAFT_PREFIX = "puzzle-workbench:draft:";
const PATIENCE_MS = 20_000;

/** A file of the repository, by its path from the root. */
export function shipped(path) {
  return readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
}

export function launch(scheme) {
  return puppeteer.launch(launchOptions(scheme));
}

/** Repeats a check until it passes, and returns its value. */
export async function eventually(check) {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(40)) {
    try {
      return await check();
    } catch (failure) {
      if (Date.now() > end) {
        throw failure;
      }
    }
  }
}

/** Opens a tab that is closed when the test ends. The test fails if the page throws. */
export async function visit(browser, test, { fragment = "", keepsDrafts = false } = {}) {
  const page = await browser.newPage();
  const folder = mkdtempSync(join(tmpdir(), "workbench-"));
  const thrown = [];
  page.on("pageerror", (error) => thrown.push(error.message));
  test.after(async () => {
    await page.close();
    rmSync(folder, { recursive: true });
    assert.deepEqual(thrown, []);
  });
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(ADDRESS + fragment);
  const author = new Author(page, folder);
  if (!keepsDrafts) {
    await page.evaluate(() => localStorage.clear());
    await page.reload();
  }
  return author;
}

class Author {
  #folder;

  constructor(page, folder) {
    this.page = page;
    this.#folder = folder;
  }

  /** Waits until some element that the selector matches has such a text. */
  sees(selector, pattern) {
    return eventually(async () => {
      const texts = await this.page.$$eval(selector, (all) => all.map((one) => one.value || one.textContent));
      assert.ok(
        texts.some((text) => pattern.test(text)),
        `${selector} has ${JSON.stringify(texts)}, and not ${pattern}`,
      );
    });
  }

  /** Clicks the first enabled button or link whose label starts with these words. An open dialog hides the rest. */
  click(words) {
    return eventually(async () => {
      const found = await this.page.evaluateHandle((words) => {
        const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll("button, a, input");
        const labelOf = (control) => (control.getAttribute("aria-label") ?? control.textContent).trim();
        return [...controls].find((control) => !control.disabled && labelOf(control).startsWith(words));
      }, words);
      assert.ok(found.asElement(), `there is nothing to click that says "${words}"`);
      await found.evaluate((control) => control.scrollIntoView({ block: "center" }));
      await found.click();
    });
  }

  /** Types over a field, such as `write_clue:0`. */
  async fill(id, text) {
    const field = await this.page.waitForSelector(`[id="${id}"]`);
    await field.focus();
    await field.evaluate((box) => box.select());
    await this.page.keyboard.type(text);
  }

  async press(modifier, key) {
    await this.page.keyboard.down(modifier);
    await this.page.keyboard.press(key);
    await this.page.keyboard.up(modifier);
  }

  async paste(text) {
    const box = await this.page.waitForSelector("textarea.pasted");
    await box.evaluate((box, text) => {
      box.value = text;
      box.dispatchEvent(new Event("input"));
    }, text);
    await this.click("Read it");
  }

  async pick(content, name = "puzzle.toml") {
    const path = join(this.#folder, name);
    writeFileSync(path, content);
    await (await this.page.waitForSelector("input[type=file]")).uploadFile(path);
  }

  async open(content, name) {
    await this.pick(content, name);
    await this.page.waitForSelector(".headline");
  }

  /** The text of each stored draft, from the one that changed last. */
  stored() {
    return this.page.evaluate((prefix) => {
      const records = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
      const drafts = records.map((key) => JSON.parse(localStorage[key]));
      return drafts.sort((a, b) => b.changed - a.changed).map(({ text }) => text);
    }, DRAFT_PREFIX);
  }

  /** Waits until the latest draft is this very text, or matches this pattern. */
  hasFile(expected) {
    const compare = expected instanceof RegExp ? assert.match : assert.equal;
    return eventually(async () => compare((await this.stored())[0], expected));
  }

  /** Clicks, and returns what the page then hands the browser to save. */
  async download(words) {
    await this.page.evaluate(() => {
      const [blobs, create] = [new Map(), URL.createObjectURL];
      window.saved = undefined;
      URL.createObjectURL = (blob) => {
        const address = create(blob);
        blobs.set(address, blob);
        return address;
      };
      HTMLAnchorElement.prototype.click = function () {
        window.saved = { name: this.download, blob: blobs.get(this.href) };
      };
    });
    await this.click(words);
    const { name, address } = await eventually(() =>
      this.page.evaluate(async () => {
        const { name, blob } = window.saved;
        const reader = new FileReader();
        reader.readAsDataURL(blob);
        await new Promise((resolve) => (reader.onload = resolve));
        return { name, address: reader.result };
      }),
    );
    return { name, bytes: Buffer.from(address.split(",")[1], "base64") };
  }
}
