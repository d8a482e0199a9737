import puppeteer from "puppeteer-core";
import { launchOptions } from "./launching.js";

/** @param {"light" | "dark"} scheme */
export function launch(scheme = "light") {
  return puppeteer.launch(launchOptions(scheme));
}
