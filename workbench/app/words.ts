// Small helpers for the workbench's own sentences.

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** One of the engine's clauses, as a sentence. */
export function asSentence(clause: string): string {
  return capitalized(/[.?!]$/.test(clause) ? clause : `${clause}.`);
}

export function listed(parts: readonly (string | number)[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat("en", { type }).format(parts.map(String));
}

/** "clue 3", or "clues 3 and 7". */
export function clueList(numbers: readonly number[]): string {
  const MOST_NAMED = 12;
  if (numbers.length > MOST_NAMED) {
    return `${numbers.length} clues`;
  }
  return `${numbers.length === 1 ? "clue" : "clues"} ${listed(numbers)}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
