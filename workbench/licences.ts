// The licences of all that is in the page. They ask to be in every copy, and the page travels alone.

import { execFileSync } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";

/** Vite writes the licences of the npm packages to this file. */
export const PACKAGE_LICENCES = "licenses.md";
const TARGET = "wasm32-unknown-unknown";

interface Crate {
  name: string;
  version: string;
  license: string | null;
  /** Null for our own. */
  source: string | null;
  manifest_path: string;
}

function cargo(command: string): string {
  return execFileSync("cargo", command.split(" "), { encoding: "utf8", maxBuffer: Infinity });
}

/** Other people's crates that are compiled into the engine. */
function engineCrates(): Crate[] {
  const tree = cargo(`tree --locked --target ${TARGET} -p workbench-engine --edges normal,no-proc-macro --prefix none`);
  const used = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const metadata = cargo(`metadata --locked --format-version 1 --filter-platform ${TARGET}`);
  const { packages } = JSON.parse(metadata) as { packages: Crate[] };
  return packages.filter(({ name, version, source }) => source !== null && used.has(`${name} v${version}`));
}

/** A crate's inner folders are searched too, since the DejaVu fonts have their licence in one. */
function noticesOf(crate: Crate): string[] {
  const folder = dirname(crate.manifest_path);
  const isNotice = (path: string) => /(^|[\\/])(LICENSE|COPYING|NOTICE)(-\w+)?(\.md|\.txt)?$/.test(path);
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(isNotice).sort();
  // Where there is a choice, the MIT licence is taken. It is a tenth as long.
  const chosen = paths.filter((path) => path !== "LICENSE-APACHE" || !paths.includes("LICENSE-MIT"));
  const notices = chosen.map((path) => readFileSync(join(folder, path), "utf8").trim());
  return notices.length > 0 ? notices : [`The licence is ${crate.license}.`];
}

/** Each text comes once, under the names of the crates that have it. */
function crateLicences(): string[] {
  const holders = new Map<string, string[]>();
  for (const crate of engineCrates()) {
    for (const notice of noticesOf(crate)) {
      holders.set(notice, [...(holders.get(notice) ?? []), `${crate.name} ${crate.version}`]);
    }
  }
  return [...holders].map(([notice, crates]) => `## ${crates.join(", ")}\n\n${notice}\n`);
}

/** Ends the page with the licences, as a comment. */
export function licences(): Plugin {
  return {
    name: "licences",
    writeBundle() {
      const files = ["../LICENSE", "../fonts/OFL.txt", `dist/${PACKAGE_LICENCES}`];
      const texts = [...files.map((file) => readFileSync(file, "utf8")), ...crateLicences()];
      appendFileSync("dist/index.html", `<!--\n${texts.join("\n").replaceAll("--", "==")}-->\n`);
      rmSync(`dist/${PACKAGE_LICENCES}`);
    },
  };
}
