export const PETS = `# A comment that must last.
title = "Pets"
layout = "none"

clues = [
  "Ann = dog",  # So must this.
  "Bob != cat",
]

[categories]
Name = ["Ann", "Bob", "Cleo"]
Pet = ["cat", "dog", "fish"]

[meta]
source = "a key that no form shows"
`;

/** Its only clue says that a long sum is one more than itself, which the solver takes very long to refute. */
export function slowPuzzle() {
  const numbers = Array.from({ length: 30 }, (_, index) => index + 1);
  const list = (prefix) => JSON.stringify(numbers.map((number) => `${prefix}${number}`));
  const terms = numbers.map((number) => `age(P${number}) * size(P${number})`);
  return `layout = "none"
clues = ["${terms.join(" + ")} = ${terms.toReversed().join(" + ")} + 1"]

[categories]
Name = ${list("P")}
age = ${JSON.stringify(numbers)}
size = ${JSON.stringify(numbers.map((number) => number + 100))}
`;
}
