// The engine's three workers. None waits for another, so typing is never held up by solving, nor solving by a book.

import packed from "virtual:engine";
import { fromBase64 } from "../bytes";
import { Channel } from "./channel";

/** The library refuses a longer file, so there is no need to read more than a byte past this. */
export const MOST_FILE_BYTES = 16 << 20;

async function compile(): Promise<WebAssembly.Module> {
  const code = new Response(fromBase64(packed)).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }));
}

export const compiled = compile();

/** Changes a draft, and reads it. */
export const editing = new Channel(compiled);
/** Solves and reviews a draft as it changes. */
export const checking = new Channel(compiled);
/** Does all else that is asked for. */
export const making = new Channel(compiled);
