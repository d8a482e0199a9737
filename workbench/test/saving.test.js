import assert from "node:assert/strict";
import { after, test } from "node:test";
import { deflateSync } from "node:zlib";
import { DRAFT_PREFIX, eventually, launch, visit } from "./support/author.js";
import { PETS } from "./support/samples.js";

const browser = await launch();
after(() => browser.close());

const store = (author, id, record) =>
  author.page.evaluate((key, record) => localStorage.setItem(key, record), DRAFT_PREFIX + id, JSON.stringify(record));

test("a draft survives a reload, and follows a second tab", async (t) => {
  const first = await visit(browser, t);
  await first.open(PETS);
  await first.fill("set:title", "First");
  await first.hasFile(/First/);
  await first.page.reload();
  await first.sees('[id="set:title"]', /^First$/);
  const second = await visit(browser, t, { fragment: await first.page.evaluate("location.hash"), keepsDrafts: true });
  await second.fill("set:title", "Second");
  await second.hasFile(/Second/);
  await first.page.bringToFront();
  await first.sees('[id="set:title"]', /^Second$/);
  assert.deepEqual(await first.stored(), [PETS.replace('"Pets"', '"Second"')]);
});

test("a change can be undone after a reload", async (t) => {
  const author = await visit(browser, t);
  await author.open(PETS);
  await author.click("Delete clue 2");
  await author.sees(".headline", /^2 solutions/);
  await author.page.reload();
  await author.click("Undo");
  await author.hasFile(PETS);
});

test("the browser is told to ask before it leaves a keystroke that is not saved yet", async (t) => {
  const author = await visit(browser, t);
  await author.open(PETS);
  const asksAfterTyping = (text) => {
    const field = document.getElementById("set:title");
    if (text) {
      field.value = text;
      field.dispatchEvent(new Event("input"));
    }
    return !dispatchEvent(new Event("beforeunload", { cancelable: true }));
  };
  await author.sees('[id="set:title"]', /^Pets$/);
  assert.equal(await author.page.evaluate(asksAfterTyping, "Cats"), true);
  await author.hasFile(/Cats/);
  await eventually(async () => assert.equal(await author.page.evaluate(asksAfterTyping), false));
});

test("a draft of version 1 opens, and one of a later version is left alone", async (t) => {
  const author = await visit(browser, t);
  await store(author, "a", { version: 1, text: PETS, title: "Pets", changed: 1_700_000_000_000, deleted: false });
  await store(author, "b", { version: 2, text: "later", changed: 0 });
  await author.page.reload();
  await author.sees(".banners", /1 saved puzzle could not be read/);
  await author.click("Pets");
  await author.sees(".headline", /^One solution/);
  assert.deepEqual(await author.stored(), [PETS, "later"]);
});

test("a link of version 1 opens beside the drafts, and replaces none", async (t) => {
  const author = await visit(browser, t);
  await author.open(PETS);
  const other = PETS.replace("Bob != cat", "Bob = cat");
  await author.page.evaluate((hash) => (location.hash = hash), `edit=1.${deflateSync(other).toString("base64url")}`);
  await author.sees(".review tr", /^Bobcat$/);
  assert.deepEqual(await author.stored(), [other, PETS]);
});

test("a link that is cut short, or that unpacks to too much, is refused", async (t) => {
  const author = await visit(browser, t);
  const follow = (packed) => author.page.evaluate((hash) => (location.hash = hash), `edit=1.${packed}`);
  await follow(deflateSync(PETS).toString("base64url").slice(0, 80));
  await author.sees("main", /link is damaged/);
  await follow(deflateSync("#".repeat(20 << 20)).toString("base64url"));
  await author.sees("main", /16 MiB/);
  assert.deepEqual(await author.stored(), []);
});

test("when storage fails it says so, and the file can still be downloaded", async (t) => {
  const author = await visit(browser, t);
  await author.open(PETS);
  await author.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await author.fill("set:title", "Unsaved");
  await author.sees(".banners", /not saving your work/);
  await author.click("Share and print");
  const { bytes } = await author.download("Download the puzzle file");
  assert.equal(bytes.toString(), PETS.replace('"Pets"', '"Unsaved"'));
});

test("a deleted draft can be restored", async (t) => {
  const author = await visit(browser, t);
  await author.open(PETS);
  await author.click("My puzzles");
  await author.click("Delete Pets");
  await eventually(async () => assert.equal(await author.page.$(".drafts a"), null));
  await author.click("Restore Pets");
  await author.sees(".drafts a", /^Pets$/);
});
