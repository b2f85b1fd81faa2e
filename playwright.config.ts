import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.mjs";

export default defineConfig({
  testDir: "e2e",
  testMatch: "**/*.spec.ts",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "dot",
  use: {
    // Chromium routes a click to an out-of-process frame by the last picture it drew, so one that
    // comes just as a View grows is lost. Origins and sandboxes are enforced all the same.
    launchOptions: {
      ...launchOptions,
      args: [...launchOptions.args, "--disable-site-isolation-trials"],
    },
  },
});
