// Tests find a browser just as `allternit test --render` does, so they need the build first.
import { findChromium } from "../cli/dist/render/find-chromium.js";

export { findChromium };

/** Playwright's launch options. It turns background networking off by itself. */
export const launchOptions = { executablePath: findChromium(), args: ["--disable-quic"] };
