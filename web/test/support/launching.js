// How to start the browser that PLAY_IN names: "chromium" or "firefox". CHROMIUM and FIREFOX say where they are, if they
// are not on the PATH. The workbench's tests use this too, so it imports no package.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const isFirefox = process.env.PLAY_IN === "firefox";

/**
 * @param {string} variable of the environment
 * @param {string[]} names to look for on the PATH
 */
function executable(variable, ...names) {
  const onPath = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = process.env[variable] ?? onPath.find(existsSync);
  assert.ok(found, `install ${names[0]}, or set ${variable}`);
  return found;
}

/**
 * The color scheme is set for the whole browser, since Firefox cannot be told it for one page.
 * @param {"light" | "dark"} scheme
 */
export function launchOptions(scheme = "light") {
  const schemeNumber = scheme === "dark" ? 0 : 1;
  if (isFirefox) {
    return {
      browser: "firefox",
      executablePath: executable("FIREFOX", "firefox-esr", "firefox"),
      extraPrefsFirefox: { "layout.css.prefers-color-scheme.content-override": schemeNumber },
    };
  }
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  args.push(`--blink-settings=preferredColorScheme=${schemeNumber}`);
  if (process.getuid?.() === 0) {
    args.push("--no-sandbox");
  }
  return { executablePath: executable("CHROMIUM", "chromium"), args };
}
