import { existsSync } from "node:fs";
import { chromium } from "playwright";
import which from "which";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** @returns {string | undefined} `CHROME_PATH`, else a Chromium on PATH, else Playwright's own. */
export function findChromium() {
  return (
    process.env.CHROME_PATH ||
    NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ||
    [chromium.executablePath()].find(existsSync)
  );
}

/** Playwright's launch options. It turns background networking off by itself. */
export const launchOptions = { executablePath: findChromium(), args: ["--disable-quic"] };
