import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { aptInstall, canUseApt } from "./apt.mjs";
import { findChromium } from "./chromium.mjs";

if (!findChromium()) {
  console.log("There is no Chromium in CHROME_PATH or on PATH.");
  if (canUseApt()) aptInstall(["chromium", "fonts-dejavu-core"]);
  else {
    console.log("Installing Playwright's Chromium.");
    execSync("npx playwright install chromium", { stdio: "inherit" });
  }
}

const path = findChromium();
if (path && existsSync(path)) console.log(`Testing in ${path}.`);
else {
  console.error(`There is no browser at ${path}. Set CHROME_PATH to a Chrome or Chromium program.`);
  process.exitCode = 1;
}
