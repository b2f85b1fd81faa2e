/**
 * Writes the root package's `dist/`: a `create-allternit-app` with no dependencies, and the SDK's
 * tarballs beside it. An install from git delivers only the root package, so it has to carry the
 * others. Run after the build.
 */
import { join } from "node:path";
import { build } from "vite";
import { READY_FOLDER, sdkTarballs, writeTarballs } from "../cli/src/scaffold/tarballs.js";
import { root } from "./workspaces.js";

const outDir = join(root, "dist");

const [tarballs] = await Promise.all([
  sdkTarballs(),
  build({
    configFile: false,
    root,
    logLevel: "warn",
    ssr: { noExternal: true },
    build: {
      ssr: "cli/src/create-allternit-app.ts",
      outDir,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  }),
]);
await writeTarballs(tarballs, join(outDir, READY_FOLDER));
