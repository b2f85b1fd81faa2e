import which from "which";
import { aptInstall, canUseApt } from "../apt.mjs";

/** Debian's package for each set of programs, of which one must be on PATH. */
const NEEDED = {
  "firefox-esr": ["firefox-esr", "firefox"],
  "webkit2gtk-driver": ["WebKitWebDriver"],
  xvfb: ["xvfb-run"],
  xauth: ["xauth"],
};

const missing = Object.entries(NEEDED)
  .filter(([, programs]) => !programs.some((program) => which.sync(program, { nothrow: true })))
  .map(([name]) => name);

if (missing.length > 0 && canUseApt()) aptInstall(missing);
else if (missing.length > 0) {
  console.error(`Install these first (Debian's names): ${missing.join(" ")}`);
  process.exitCode = 1;
}
