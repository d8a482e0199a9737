// The engine's advice is about the file. Where it shows TOML, these words about the forms take its place.

import type { Remark } from "../../drafts/placing";
import type { Fix } from "../../engine/types";

const TOML = /`(\[\w+\]|[^`]*\{ \w+ = [^`]*|(layout|order|times|values|unique|name) = [^`]*|values|times|order)`/;

const SHARING = "choose the list’s count of items, and say so";
const PLACES = "choose another arrangement under “Places”";
const ORDER = "under “More settings”, choose any list that gives the places";
const RISING = "list the items from the least to the greatest, each with its number and the same unit";

/** By the diagnostic's code. */
const HELP: Record<string, string | undefined> = {
  "category-size": `give each list one item for each person. If items are shared or left over, ${SHARING}`,
  "duplicate-item": `list each item once. If several people have it, ${SHARING}`,
  "no-ordinary-category": "one list must have exactly one item for each person",
  times: `change the items, or ${SHARING}`,
  "needs-values": RISING,
  "list-order": RISING,
  layout: PLACES,
  "wrong-layout": PLACES,
  "no-positions": PLACES,
  order: ORDER,
  "unclear-order": ORDER,
};

const LAYOUT_FIXES: Record<string, string | undefined> = {
  row: "put the people in a row",
  circle: "put the people around a table",
  floors: "put the people on floors",
};

function titleOf({ title }: Fix): string {
  const [, key, value = ""] = /`(layout|order|values) = "?([^`"]*)/.exec(title) ?? [];
  switch (key) {
    case "layout":
      return LAYOUT_FIXES[value] ?? title;
    case "order":
      return `let ${value} give the places`;
    case "values":
      return `count them as ${value.slice(1, -1)}`;
    default:
      return title.endsWith('`"any"`') ? "let any number of people have each" : title;
  }
}

export function inTermsOfForms(remark: Remark): Remark {
  const { code, message, help, fixes } = remark.diagnostic;
  const diagnostic = {
    ...remark.diagnostic,
    message: message.replace('`layout = "none"`', "“No places”"),
    help: TOML.test(help) ? (HELP[code] ?? "") : help,
    fixes: fixes?.map((fix) => ({ ...fix, title: titleOf(fix) })),
  };
  return { ...remark, diagnostic };
}
