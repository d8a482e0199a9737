// Runs the engine. Its first message is the compiled WebAssembly, and each later one is a call.

import init, { answer, open, pdf } from "../../generated/engine.js";
import type { Call, Refusal, WorkerReply } from "./types";

let started: Promise<unknown> | undefined;

function run({ job, request }: Call): unknown {
  switch (job) {
    case "pdf":
      return pdf(JSON.stringify(request));
    case "open":
      return JSON.parse(open(request.name, request.bytes));
    default:
      return JSON.parse(answer(job, JSON.stringify(request, withWholeCharacters)));
  }
}

/** JavaScript's text may hold half of a character, and Rust's may not. */
function withWholeCharacters(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}

async function reply(call: Call): Promise<WorkerReply> {
  try {
    await started;
    return { value: run(call) };
  } catch (error) {
    return typeof error === "string" ? { refusal: JSON.parse(error) as Refusal } : { crash: String(error) };
  }
}

self.onmessage = async ({ data }: MessageEvent<{ module: WebAssembly.Module } | Call>) => {
  if ("module" in data) {
    started = init({ module_or_path: data.module });
  } else {
    self.postMessage(await reply(data));
  }
};
