import { esbuildPlugin } from "@web/dev-server-esbuild";
import { playwrightLauncher } from "@web/test-runner-playwright";
import { bundleForTests } from "./scripts/bundle-for-tests.mjs";
import { launchOptions } from "./scripts/chromium.mjs";

export default {
  files: ["*/src/**/*.browser.test.ts"],
  nodeResolve: { browser: true, exportConditions: ["browser", "production"] },
  plugins: [bundleForTests, esbuildPlugin({ ts: true, json: true, target: "es2022" })],
  browsers: [playwrightLauncher({ product: "chromium", launchOptions })],
  hostname: "127.0.0.1",
  concurrency: 1,
  testsFinishTimeout: 240_000,
  testFramework: { config: { timeout: 20_000 } },
};
