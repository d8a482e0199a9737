// A puzzle in a link's fragment, which a browser never sends to any server.
//
// The fragment is `edit=` or `play=`, then the format's version and a dot, and then the file: deflated, in base64url.

import { fromBase64, toBase64, transformed } from "../bytes";
import { MOST_FILE_BYTES } from "../engine/engine";

const VERSION = "1.";

export type LinkUse = "edit" | "play";

export async function linkTo(text: string, use: LinkUse): Promise<string> {
  const packed = toBase64(await transformed(text, new CompressionStream("deflate")));
  const urlSafe = packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.href.split("#")[0]}#${use}=${VERSION}${urlSafe}`;
}

/** The file's bytes, from what follows the `=`. Of a file that is too long, it gives enough for the engine to say so. */
export async function unpack(packed: string): Promise<Uint8Array<ArrayBuffer>> {
  if (!packed.startsWith(VERSION)) {
    throw new Error("This link is damaged, or is from a later version of the workbench.");
  }
  try {
    const bytes = fromBase64(packed.slice(VERSION.length).replaceAll("-", "+").replaceAll("_", "/"));
    return await transformed(bytes, new DecompressionStream("deflate"), MOST_FILE_BYTES);
  } catch {
    throw new Error("This link is damaged. It may have been cut short, so ask for it again.");
  }
}
