import { join } from "node:path";
import { build } from "vite";

const BUNDLED = /^\/e2e\/support\/official-host\.[jt]s$/;

/**
 * A test runner plugin. The official host imports CommonJS and hundreds of modules, so it is served
 * as one bundle.
 */
export function bundleOfficialHost() {
  /** @type {Promise<unknown> | undefined} */
  let bundle;
  return {
    name: "bundle-official-host",
    /** @param {{ path: string }} request */
    async serve({ path }) {
      if (!BUNDLED.test(path)) return undefined;
      const entry = join(import.meta.dirname, "../e2e/support/official-host.ts");
      bundle ??= build({
        configFile: false,
        logLevel: "warn",
        define: { "process.env.NODE_ENV": '"production"' },
        build: {
          write: false,
          lib: { entry, formats: ["es"] },
          rolldownOptions: { output: { codeSplitting: false } },
        },
      });
      const [result] = /** @type {import("vite").Rolldown.RolldownOutput[]} */ (await bundle);
      return { body: result?.output[0].code, type: "js" };
    },
  };
}
