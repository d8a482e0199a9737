import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { licences, PACKAGE_LICENCES } from "./licences.ts";

/** Gives the module `virtual:engine`: the WebAssembly, compressed and in base 64. A page on a disk can fetch nothing. */
function packedEngine(): Plugin {
  const name = "virtual:engine";
  return {
    name: "packed-engine",
    resolveId: (id) => (id === name ? `\0${name}` : null),
    load(id) {
      if (id !== `\0${name}`) {
        return null;
      }
      const packed = gzipSync(readFileSync("generated/engine_bg.wasm"), { level: 9 });
      return `export default "${packed.toString("base64")}";`;
    },
  };
}

export default defineConfig({
  plugins: [packedEngine(), viteSingleFile(), licences()],
  build: { modulePreload: false, license: { fileName: PACKAGE_LICENCES } },
  // Chromium will not start a worker that is a module from a page on a disk.
  worker: { format: "iife" },
});
