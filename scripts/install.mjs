// Installs the dependencies unless they are newer than the lockfile. It can import none of them.

import { execSync } from "node:child_process";
import { statSync } from "node:fs";

/** @param {string} path */
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
  console.log("Installing dependencies with npm ci.");
  // Without scripts, since `prepare` would build what the caller builds next.
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error", {
    stdio: "inherit",
  });
}
