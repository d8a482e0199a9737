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
const SAID_BY_ROWS = ["unread-clue", "text-without-rule", "text-mismatch"];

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

/** Whether a review has found that a clue's words do not say what its rule does. */
export function isAtOdds(review: Reviewed | undefined, row: number): boolean {
  const place = review?.analysis.form?.clues[row]?.place;
  const isMismatch = (warning: Diagnostic) => warning.code === "text-mismatch" && startsWithin(warning, place);
  return review?.check.warnings.some(isMismatch) ?? false;
}

/** The numbers of the clues that count, though their rules are unconfirmed guesses or are at odds with their words. */
export function doubtedClues({ form }: Analysis, review: Reviewed | undefined): number[] {
  const doubted = form?.clues.filter(({ assumptions }, row) => assumptions.length > 0 || isAtOdds(review, row));
  return doubted?.flatMap((clue) => clue.number ?? []) ?? [];
}
