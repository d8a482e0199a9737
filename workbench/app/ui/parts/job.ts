// Work that a component waits for. It is cancelled when it is no longer wanted.

import { useEffect, useRef, useState } from "preact/hooks";

export type Job<Value> =
  { state: "idle" | "working" } | { state: "done"; value: Value } | { state: "failed"; failure: unknown };

type Work<Value> = (signal: AbortSignal) => Promise<Value>;

/** Work that is started by hand. Starting it again cancels what was under way. */
export function useAction<Value>(): [Job<Value>, (work: Work<Value>) => void] {
  const [job, setJob] = useState<Job<Value>>({ state: "idle" });
  const running = useRef(new AbortController());
  useEffect(() => () => running.current.abort(), []);
  const start = (work: Work<Value>) => {
    running.current.abort();
    const { signal } = (running.current = new AbortController());
    setJob({ state: "working" });
    work(signal).then(
      (value) => signal.aborted || setJob({ state: "done", value }),
      (failure: unknown) => signal.aborted || setJob({ state: "failed", failure }),
    );
  };
  return [job, start];
}

/** Work that starts by itself, and again whenever its inputs change. */
export function useJob<Value>(work: Work<Value>, inputs: unknown[]): Job<Value> {
  const [job, start] = useAction<Value>();
  useEffect(() => start(work), inputs);
  return job;
}
