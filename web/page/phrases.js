// Puts the page's sentences together. Their words are all in a phrase book, such as `words/en/page.ftl`.

/** @import { PhrasePart } from "./setup.js" */
import { setup } from "./setup.js";

const pluralRules = new Intl.PluralRules(document.documentElement.lang);
const listFormat = new Intl.ListFormat(document.documentElement.lang);

/**
 * @param {PhrasePart[]} parts
 * @param {Record<string, string | number>} gaps
 * @returns {string}
 */
function filled(parts, gaps) {
  const words = parts.map((part) => {
    if (typeof part === "string") {
      return part;
    }
    const value = gaps[part.variable];
    if (!("variants" in part)) {
      return String(value);
    }
    const keys = [String(value), typeof value === "number" ? pluralRules.select(value) : part.otherwise];
    return filled(part.variants[keys.find((key) => Object.hasOwn(part.variants, key)) ?? part.otherwise], gaps);
  });
  return words.join("");
}

/**
 * A sentence with its gaps filled. A gap that is a number also chooses among its plural forms.
 * @param {string} name
 * @param {Record<string, string | number>} gaps
 */
export function phrase(name, gaps = {}) {
  return filled(setup.phrases[name], gaps);
}

/**
 * "A, B, and C".
 * @param {string[]} parts
 */
export function listed(parts) {
  return listFormat.format(parts);
}
