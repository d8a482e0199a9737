// Which row of the forms each diagnostic belongs to.

import type { Reviewed } from "./checker";
import { startsWithin } from "../engine/places";
import type { Analysis, Diagnostic, Form } from "../engine/types";

type Part = "categories" | "clues" | "questions";

export interface Remark {
  diagnostic: Diagnostic;
  tone: "bad" | "warning";
  /** The text that its places are in. */
  about: string;
  /** Absent if no row of the forms has it. */
  owner?: { part: Part; row: number };
}

/** A clue's row says these in its own words. */
const SAID_BY_ROWS = ["unread-clue", "text-without-rule"];

function ownerOf(diagnostic: Diagnostic, form: Form | null): Remark["owner"] {
  for (const part of ["clues", "categories", "questions"] as const) {
    const row = form?.[part].findIndex(({ place }) => startsWithin(diagnostic, place)) ?? -1;
    if (row >= 0) {
      return { part, row };
    }
  }
  return undefined;
}

/** The errors of the text as it is, and the warnings of its last review. */
export function remarksOn(analysis: Analysis, review: Reviewed | undefined): Remark[] {
  const of = (diagnostics: Diagnostic[], tone: Remark["tone"], { text, form }: Analysis) =>
    diagnostics.map((diagnostic) => ({ diagnostic, tone, about: text, owner: ownerOf(diagnostic, form) }));
  return [
    ...of(analysis.errors, "bad", analysis),
    ...(review ? of(review.check.warnings, "warning", review.analysis) : []),
  ];
}

export function remarksAt(remarks: Remark[], part: Part, row: number): Remark[] {
  const isHere = ({ owner }: Remark) => owner?.part === part && owner.row === row;
  return remarks.filter((remark) => isHere(remark) && !SAID_BY_ROWS.includes(remark.diagnostic.code));
}

export function rowOfClue({ form }: Analysis, number: number): number {
  return form?.clues.findIndex((clue) => clue.number === number) ?? -1;
}

/** The numbers of the clues that may state a fact, and that the verdict knows nothing of. */
export function uncountedClues({ form }: Analysis): number[] {
  const uncounted = form?.clues.filter(({ state }) => ["faulty", "unchosen", "unread", "needs-layout"].includes(state));
  return uncounted?.flatMap((clue) => clue.number ?? []) ?? [];
}

/** The numbers of the clues whose rules were guessed in importing, and that the author has not yet confirmed. */
export function assumedClues({ form }: Analysis): number[] {
  return form?.clues.filter(({ assumptions }) => assumptions.length > 0).flatMap((clue) => clue.number ?? []) ?? [];
}
