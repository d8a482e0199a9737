// Plays a page as a person would, with the mouse, a finger and the keys, and reports what they would see.

/** @import { TestContext } from "node:test" */
/** @import { Browser, Page, Viewport } from "puppeteer-core" */
import assert from "node:assert/strict";
import { after } from "node:test";
import { launch } from "./browser.js";
import { addressOfPage } from "./puzzles.js";

export const DESKTOP = { width: 1280, height: 800 };
export const TALL_DESKTOP = { width: 1600, height: 1100 };
export const PHONE = { width: 390, height: 750, hasTouch: true };

/** @type {Map<string, Promise<Browser>>} */
const browsers = new Map();
after(() => Promise.all([...browsers.values()].map(async (browser) => (await browser).close())));

/**
 * For each color scheme, the tabs that earlier tests have finished with. Opening a tab takes longer than most tests.
 * @type {Record<string, Page[]>}
 */
const idleTabs = { light: [], dark: [] };

/**
 * A tab whose storage no other shares.
 * @param {"light" | "dark"} scheme
 */
async function newTab(scheme) {
  if (!browsers.has(scheme)) {
    browsers.set(scheme, launch(scheme));
  }
  const context = await (await browsers.get(scheme)).createBrowserContext();
  return context.newPage();
}

/**
 * Opens a puzzle's page with nothing saved. The test fails if the page's script throws anything.
 * @param {TestContext} test
 * @param {string} file
 * @param {object} options
 * @param {Viewport} [options.screen]
 * @param {"light" | "dark"} [options.scheme]
 * @param {string[]} [options.flags] for `render`
 * @param {boolean} [options.spoilsTab] whether the test leaves more behind it than this page's storage
 */
export async function play(test, file, { screen = DESKTOP, scheme = "light", flags = [], spoilsTab = false } = {}) {
  const page = idleTabs[scheme].pop() ?? (await newTab(scheme));
  // Nothing has the focus in a tab that is behind another.
  await page.bringToFront();
  const errors = [];
  test.after(async () => {
    if (spoilsTab) {
      await page.browserContext().close();
    } else {
      await page.evaluate(() => localStorage.clear());
      page.removeAllListeners("pageerror");
      idleTabs[scheme].push(page);
    }
    assert.deepEqual(errors, []);
  });
  return new Player(page, errors).open(addressOfPage(file, ...flags), screen);
}

/**
 * The selector of a cell.
 * @param {string} name as in "Hattie and Globe"
 */
export const cell = (name) => `.cell[aria-label^="${name}:"]`;

/**
 * Runs in the page. Whether all of an element is on the screen with nothing over it.
 * @param {Element} element
 */
function isUncovered(element) {
  const INSET = 4;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const middleX = (left + right) / 2;
  const middleY = (top + bottom) / 2;
  const edges = [
    [left + INSET, middleY],
    [right - INSET, middleY],
    [middleX, top + INSET],
    [middleX, bottom - INSET],
  ];
  return edges.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
}

export class Player {
  /**
   * @param {Page} page
   * @param {unknown[]} errors collects what its script throws
   */
  constructor(page, errors) {
    this.page = page;
    this.errors = errors;
    page.on("pageerror", (error) => errors.push(error));
  }

  /**
   * @param {string} address
   * @param {Viewport} screen
   */
  async open(address, screen) {
    await this.page.setViewport(screen);
    await this.page.goto(address);
    return this;
  }

  /** The same page in another tab of the same browser. */
  async secondTab() {
    return new Player(await this.page.browserContext().newPage(), this.errors).open(this.page.url(), DESKTOP);
  }

  /**
   * Scrolls an element to the middle of its pane, clear of any labels.
   * @param {string} selector
   * @returns {Promise<[number, number]>} where its middle then is
   */
  reach(selector) {
    return this.page.$eval(selector, (element) => {
      element.scrollIntoView({ block: "center", inline: "center" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    });
  }

  /**
   * @param {string} selector
   * @param {import("puppeteer-core").MouseClickOptions} options
   */
  async click(selector, options = {}) {
    await this.page.mouse.click(...(await this.reach(selector)), options);
  }

  /** @param {string[]} names of cells */
  async cross(...names) {
    for (const name of names) {
      await this.click(cell(name));
    }
  }

  /** @param {string[]} names of cells */
  async tick(...names) {
    for (const name of names) {
      await this.click(cell(name), { button: "right" });
    }
  }

  /**
   * Clicks the button or tick box that shows these words, looking in the menu if none does.
   * @param {string} words
   */
  async press(words) {
    const find = async () => {
      const found = await this.page.evaluateHandle((words) => {
        const controls = [...document.querySelectorAll(".action, label")].filter((one) => one.checkVisibility());
        return controls.find((one) => (one.ariaLabel ?? one.textContent) === words) ?? null;
      }, words);
      return found.asElement();
    };
    let control = await find();
    if (!control) {
      await this.page.click("#more");
      control = await find();
    }
    assert.ok(control, `nothing says "${words}"`);
    await control.click();
  }

  /**
   * Picks an answer, or types it over what is there.
   * @param {number} question from 0
   * @param {string} answer
   */
  async answer(question, answer) {
    const field = await this.page.$(`[data-question="${question}"] :is(input, select)`);
    if (await field.evaluate((field) => field.tagName === "SELECT")) {
      await field.select(answer);
    } else {
      await field.evaluate((field) => field.select());
      await field.type(answer);
    }
  }

  /** @param {string[]} keys each as in "y" or "Control+z" */
  async keys(...keys) {
    const { keyboard } = this.page;
    for (const chord of keys) {
      const held = chord.split("+");
      for (const key of held) {
        await keyboard.down(key);
      }
      for (const key of held.reverse()) {
        await keyboard.up(key);
      }
    }
  }

  /** What the page is saying. */
  said() {
    return this.page.$eval("#status", (status) => status.innerText.trim());
  }

  /** @param {string[]} names of cells */
  marks(...names) {
    return Promise.all(names.map((name) => this.page.$eval(cell(name), (button) => button.dataset.mark)));
  }

  /**
   * The names of the cells that match.
   * @param {string} selector
   */
  cells(selector) {
    const namesOf = (cells) => cells.map((button) => button.ariaLabel.replace(/: [^:]*$/, ""));
    return this.page.$$eval(`.cell${selector}`, namesOf);
  }

  /** What is in each question's field. */
  answers() {
    return this.page.$$eval(".blank > *", (fields) => fields.map((field) => field.value));
  }

  /** @param {string} selector */
  sees(selector) {
    return this.page.$eval(selector, isUncovered);
  }

  /**
   * Where an element is on the screen.
   * @param {string} selector
   * @returns {Promise<DOMRect>}
   */
  box(selector) {
    return this.page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
  }

  /**
   * Takes hints and makes the marks that they show, and no others, until the page has none to give. It works inside the
   * page, since a long game would be slow to play from outside.
   * @param {number} most how many hints to take
   * @returns {Promise<{ words: string, marks: number, reasons: string[] }[]>} each with the look of each of its reasons
   */
  followHints(most = 1000) {
    return this.page.evaluate((most) => {
      const cells = (selector) => [...document.querySelectorAll(`.cell${selector}`)];
      const hints = [];
      while (hints.length < most) {
        document.querySelector("#hint").click();
        if (document.querySelector("#message").dataset.tone !== "hint") {
          break;
        }
        const yeses = cells("[data-hint=yes]");
        const noes = cells("[data-hint=no]");
        const reasons = cells("[data-hint=reason]").map((button) => button.dataset.mark);
        hints.push({ words: document.querySelector("#lines").innerText, marks: yeses.length + noes.length, reasons });
        yeses.forEach((button) => button.dispatchEvent(new KeyboardEvent("keydown", { key: "y", bubbles: true })));
        noes.forEach((button) => button.dispatchEvent(new KeyboardEvent("keydown", { key: "n", bubbles: true })));
      }
      return hints;
    }, most);
  }
}
