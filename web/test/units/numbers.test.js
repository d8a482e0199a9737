import assert from "node:assert/strict";
import { test } from "node:test";
import { meansNumber, readingsOf } from "../../page/numbers.js";

const cases = [
  {
    number: "22.5",
    right: ["22.5", "$22.50", "22,50", "22,5 €", "22 1/2", "22½", "45/2"],
    wrong: ["2250", "22", "-22.5"],
  },
  {
    number: "25",
    right: ["25", " 25 pumpkins", "25.", "25.0", "It's 25!", "２５"],
    wrong: ["2,5", "2.5", "2 5", "25,000"],
  },
  { number: "1", right: ["Flat 1", "No. 1", "No.1", "flat-1", "1st", "#1"], wrong: ["1,000", "-1", ".1", "1 or 2"] },
  {
    number: "1000",
    right: ["1000", "1,000", "1.000", "1 000", "1'000", "$1,000.00"],
    wrong: ["1,00", "10,00", "1,0,00"],
  },
  { number: "1234567.5", right: ["1,234,567.5", "1.234.567,50"], wrong: ["1,234,567,5"] },
  { number: "-3", right: ["-3", "−3", "-$3", "$-3"], wrong: ["3"] },
  { number: "1/3", right: ["1/3", "2 / 6", "⅓"], wrong: ["0.33", "1/0", "13"] },
  { number: "0.5", right: [".5", "0,5", "½"], wrong: ["5"] },
  { number: "0", right: ["0", "0.00", "-0"], wrong: ["", "none", "0/0"] },
  { number: "9007199254740993", right: ["9007199254740993"], wrong: ["9007199254740992"] },
];

for (const { number, right, wrong } of cases) {
  test(`what is taken for ${number}`, () => {
    assert.deepEqual(
      [...right, ...wrong].filter((typed) => meansNumber(typed, number)),
      right,
    );
  });
}

test("text with no number, or with several, has no reading", () => {
  assert.deepEqual(["", "lots", "24 or 25", "24-25", "3:15", "1.2.3"].flatMap(readingsOf), []);
});
