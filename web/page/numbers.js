// Reads the number in what a player has typed, whatever words, units or currency signs are around it.

/**
 * An exact number, as its numerator and denominator.
 * @typedef {[bigint, bigint]} Ratio
 */

/** Digits, with whatever may stand between the digits of one number. */
const NUMERAL = /(?:(?<![\p{L}\d.])\.)?\d+(?:(?:[.,'’/]| \/ | (?=\d))\d+)*/gu;
/** A dash that is not a hyphen, and perhaps a currency sign, at the end of the text before a numeral. */
const MINUS = /(?<!\p{L})[-−–]\s*\p{Sc}?\s*$/u;

/**
 * Makes "½" into " 1/2", and wide digits and odd spaces into plain ones.
 * @param {string} text
 */
function plainFigures(text) {
  return text
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize("NFKC")}`)
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replaceAll("⁄", "/")
    .replace(/\s+/g, " ");
}

/**
 * @param {string} numeral
 * @returns {Ratio | undefined} the value of "1/3" or "2 1/2"
 */
function asFraction(numeral) {
  const parts = numeral.match(/^(?:(\d+) )?(\d+) ?\/ ?(\d+)$/);
  if (!parts || BigInt(parts[3]) === 0n) {
    return undefined;
  }
  const denominator = BigInt(parts[3]);
  return [BigInt(parts[1] ?? 0) * denominator + BigInt(parts[2]), denominator];
}

/**
 * @param {string} numeral
 * @param {"." | ","} point what is taken for the decimal point. Any other sign must set off thousands.
 * @returns {Ratio | undefined}
 */
function asDecimal(numeral, point) {
  const [whole, decimals = "", ...surplus] = numeral.split(point);
  const isWhole = /^(\d*|[1-9]\d{0,2}([., '’]\d{3})+)$/.test(whole);
  if (!isWhole || !/^\d*$/.test(decimals) || surplus.length > 0) {
    return undefined;
  }
  return [BigInt(whole.replace(/\D/g, "") + decimals), 10n ** BigInt(decimals.length)];
}

/**
 * What some text may mean, with the English reading first. "1,250" has two readings, and "2,5" only one. Text with no
 * number, or with several, has none.
 * @param {string} typed
 * @returns {Ratio[]}
 */
export function readingsOf(typed) {
  const text = plainFigures(typed);
  const numerals = [...text.matchAll(NUMERAL)];
  if (numerals.length !== 1) {
    return [];
  }
  const numeral = numerals[0][0];
  const readings = [asFraction(numeral), asDecimal(numeral, ".")];
  // No one writes "25,000" for 25.
  if (!/^[1-9]\d{0,2},\d\d0$/.test(numeral)) {
    readings.push(asDecimal(numeral, ","));
  }
  const sign = MINUS.test(text.slice(0, numerals[0].index)) ? -1n : 1n;
  return readings.filter((reading) => reading !== undefined).map(([above, below]) => [sign * above, below]);
}

/**
 * @param {string} typed
 * @param {string} number a decimal or a fraction, as in "22.5" or "-1/3"
 */
export function meansNumber(typed, number) {
  const [[numerator, denominator]] = readingsOf(number);
  return readingsOf(typed).some(([above, below]) => above * denominator === numerator * below);
}
