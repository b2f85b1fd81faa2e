import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import which from "which";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const INSTALLED = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** `CHROME_PATH`, else a Chromium on PATH, else Playwright's own or an installed Chrome. */
export function findChromium(): string | undefined {
  return (
    process.env.CHROME_PATH ||
    NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ||
    [chromium.executablePath(), ...INSTALLED].find(existsSync)
  );
}
