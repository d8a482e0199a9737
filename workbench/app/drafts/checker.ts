// Solves and reviews a draft each time that it changes. The verdict comes first, since the review can take far longer.

import { signal } from "@preact/signals";
import { EngineError } from "../engine/channel";
import { checking } from "../engine/engine";
import type { Analysis, Outcome, Review } from "../engine/types";

/** Until the new results come, the old ones stay for this long. That keeps the screen from flickering at each key. */
const LINGER_MS = 200;

export type Standing =
  | { state: "thinking" }
  /** The lists have errors, so there is nothing to solve. */
  | { state: "unready" }
  | { state: "failed"; failure: unknown }
  | { state: "solved"; outcome: Outcome; analysis: Analysis };

/** A review, with the analysis of the text that it is about. */
export interface Reviewed extends Review {
  analysis: Analysis;
}

export class Checker {
  readonly standing = signal<Standing>({ state: "thinking" });
  readonly review = signal<Reviewed | undefined>(undefined);

  /** It returns a function that cancels the work. */
  check(analysis: Analysis | undefined): () => void {
    const stale = new AbortController();
    const forgetReview = setTimeout(() => (this.review.value = undefined), LINGER_MS);
    const forgetStanding = setTimeout(() => (this.standing.value = { state: "thinking" }), LINGER_MS);
    const work = async (analysis: Analysis) => {
      const request = { text: analysis.text };
      const outcome = await checking.call("solve", request, stale.signal);
      clearTimeout(forgetStanding);
      if (outcome.verdict !== this.review.peek()?.check.verdict) {
        this.review.value = undefined;
      }
      this.standing.value = { state: "solved", outcome, analysis };
      const review = await checking.call("review", request, stale.signal);
      clearTimeout(forgetReview);
      this.review.value = { ...review, analysis };
    };
    if (analysis) {
      work(analysis).catch((failure: unknown) => {
        if (!stale.signal.aborted) {
          clearTimeout(forgetStanding);
          this.#fail(failure);
        }
      });
    }
    return () => {
      stale.abort();
      clearTimeout(forgetReview);
      clearTimeout(forgetStanding);
    };
  }

  #fail(failure: unknown): void {
    const isFaultOfFile = failure instanceof EngineError && failure.refusal.errors[0]?.code !== "internal";
    this.review.value = undefined;
    this.standing.value = isFaultOfFile ? { state: "unready" } : { state: "failed", failure };
  }
}
