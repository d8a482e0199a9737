import { appendFileSync, readFileSync, rmSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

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

const PACKAGE_LICENCES = "licenses.md";

/** Ends the page with the licences, as a comment. They ask to be in every copy, and the page travels alone. */
function licences(): Plugin {
  return {
    name: "licences",
    writeBundle() {
      const files = ["../LICENSE", "../fonts/OFL.txt", `dist/${PACKAGE_LICENCES}`];
      const texts = files.map((file) => readFileSync(file, "utf8").replaceAll("--", "=="));
      appendFileSync("dist/index.html", `<!--\n${texts.join("\n")}-->\n`);
      rmSync(`dist/${PACKAGE_LICENCES}`);
    },
  };
}

export default defineConfig({
  plugins: [packedEngine(), viteSingleFile(), licences()],
  build: { modulePreload: false, license: { fileName: PACKAGE_LICENCES } },
  // Chromium will not start a worker that is a module from a page on a disk.
  worker: { format: "iife" },
});
