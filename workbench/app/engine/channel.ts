// A worker that takes calls in turn, any of which can be cancelled.
//
// WebAssembly can be interrupted only through shared memory, which a page on a disk may not have. So a worker that is
// busy with a stale call is ended, and another takes its place.

import type { Jobs, Refusal, WorkerReply } from "./types";
import EngineWorker from "./worker?worker&inline";

/** Most stale calls end by themselves within this time, which is less than a new worker takes to get going. */
const PATIENCE_MS = 25;

/** The engine would not or could not do what was asked. */
export class EngineError extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

export class Channel {
  readonly #module: Promise<WebAssembly.Module>;
  #worker: Promise<Worker> | undefined;
  #lastCall: Promise<unknown> = Promise.resolve();

  constructor(module: Promise<WebAssembly.Module>) {
    this.#module = module;
    // A worker takes a while to start, so that goes on while the module compiles. A failure shows at the first call.
    this.#start().catch(() => undefined);
  }

  /** It rejects with an `EngineError`, or with the signal's reason. */
  call<Job extends keyof Jobs>(job: Job, request: Jobs[Job][0], signal?: AbortSignal): Promise<Jobs[Job][1]> {
    const call = this.#lastCall.then(async () => {
      const worker = await this.#start();
      signal?.throwIfAborted();
      const reply = await this.#exchange(worker, { job, request }, signal);
      if ("crash" in reply) {
        worker.terminate();
        this.#worker = undefined;
      }
      signal?.throwIfAborted();
      if ("value" in reply) {
        return reply.value as Jobs[Job][1];
      }
      throw "refusal" in reply ? new EngineError(reply.refusal) : new Error(reply.crash);
    });
    this.#lastCall = call.catch(() => undefined);
    return call;
  }

  #start(): Promise<Worker> {
    const create = async () => {
      const worker = new EngineWorker();
      worker.postMessage({ module: await this.#module });
      return worker;
    };
    return (this.#worker ??= create());
  }

  #exchange(worker: Worker, call: unknown, signal?: AbortSignal): Promise<WorkerReply> {
    return new Promise((resolve) => {
      let timer: number | undefined;
      const giveUpSoon = () => (timer = window.setTimeout(() => finish({ crash: "it was cancelled" }), PATIENCE_MS));
      const finish = (reply: WorkerReply) => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", giveUpSoon);
        resolve(reply);
      };
      signal?.addEventListener("abort", giveUpSoon);
      worker.onmessage = (event: MessageEvent<WorkerReply>) => finish(event.data);
      worker.onerror = (event) => finish({ crash: event.message || "its worker could not start" });
      worker.postMessage(call);
    });
  }
}
