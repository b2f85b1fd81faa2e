import { defineConfig } from "vitest/config";
import { inlineScripts } from "./scripts/classic-script.js";

export default defineConfig({
  plugins: [inlineScripts()],
  test: {
    include: ["*/src/**/*.test.ts", "scripts/**/*.test.ts"],
    exclude: ["**/*.browser.test.ts", "**/node_modules"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
