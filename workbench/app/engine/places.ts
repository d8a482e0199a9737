// The engine's places, in JavaScript's terms.

import type { Diagnostic, Fix, Place } from "./types";

/** A function that gives the offsets of a place's two ends in this text. */
export function locator(text: string): (place: Partial<Place>) => { from: number; to: number } {
  const lineStarts = [0];
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) {
    lineStarts.push(end + 1);
  }
  const offsetOf = (line = 1, column = 1) => {
    let offset = lineStarts[line - 1] ?? text.length;
    for (let passed = 1; passed < column && offset < text.length; passed++) {
      offset += (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
    }
    return offset;
  };
  return (place) => ({ from: offsetOf(place.line, place.column), to: offsetOf(place.end_line, place.end_column) });
}

export function withFix(text: string, fix: Fix): string {
  const locate = locator(text);
  return fix.edits.reduceRight((fixed, edit) => {
    const { from, to } = locate(edit);
    return fixed.slice(0, from) + edit.replacement + fixed.slice(to);
  }, text);
}

export function startsWithin({ line, column }: Diagnostic, place: Place | undefined): boolean {
  if (!place || line === undefined || column === undefined) {
    return false;
  }
  const isFromStart = line > place.line || (line === place.line && column >= place.column);
  return isFromStart && (line < place.end_line || (line === place.end_line && column <= place.end_column));
}
