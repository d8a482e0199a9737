// Puts the page's sentences together. Their words are all in `words/page.toml`.

import { setup } from "./setup.js";

const pluralRules = new Intl.PluralRules(document.documentElement.lang);
const listFormat = new Intl.ListFormat(document.documentElement.lang);

/**
 * A sentence with its gaps filled. A gap called `count` also chooses among its plural forms.
 * @param {string} name
 * @param {Record<string, string | number>} gaps
 */
export function phrase(name, gaps = {}) {
  const forms = setup.phrases[name];
  const pattern = typeof forms === "string" ? forms : (forms[pluralRules.select(Number(gaps.count))] ?? forms.other);
  return pattern.replace(/\{(\w+)\}/g, (_, gap) => String(gaps[gap]));
}

/**
 * "A, B, and C".
 * @param {string[]} parts
 */
export function listed(parts) {
  return listFormat.format(parts);
}
