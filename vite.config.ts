import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { isAbsolute, join } from "node:path";
import { defineConfig, type EnvironmentOptions } from "vite";
import { bundleScript, inlineScripts } from "./scripts/classic-script.js";
import { kitChunks } from "./scripts/kit-chunks.js";
import { workspaces, type ExportTarget, type Workspace } from "./scripts/workspaces.js";

/**
 * Each package.json drives its own build. A published `dist/x.js` comes from `src/x.ts` as an ES
 * module, or from `src/x.script.ts` as a classic script.
 */
function entries({ path, exports = {}, bin = {} }: Workspace, ending: string): [string, string][] {
  const files = (target: ExportTarget): string[] =>
    typeof target === "string" ? [target] : Object.values(target).flatMap(files);
  return [...files(exports), ...files(bin)]
    .flatMap((file) => /dist\/(.+)\.js$/.exec(file)?.[1] ?? [])
    .map((name): [string, string] => [name, join(path, "src", name + ending)])
    .filter(([, source]) => existsSync(source));
}

/** A package's own files and its dev dependencies are bundled. All else is imported at run time. */
function isImported(id: string, { devDependencies = {} }: Workspace): boolean {
  const isDevDependency = Object.keys(devDependencies).some((name) =>
    `${id}/`.startsWith(`${name}/`),
  );
  return !(/^([.\0]|kit:)/.test(id) || isAbsolute(id) || isDevDependency);
}

/** Every server loads these as it starts, and Node takes longer to find a module than to run it. */
const JOINED = ["server", "shim", "look-packs"];

function environment(workspace: Workspace): EnvironmentOptions {
  const isJoined = JOINED.includes(workspace.folder);
  return {
    consumer: "server",
    keepProcessEnv: true,
    resolve: { noExternal: true },
    build: {
      outDir: join(workspace.path, "dist"),
      target: "es2022",
      minify: false,
      license: isJoined && { fileName: "LICENSES.md" },
      // Older targets rewrite light-dark().
      cssTarget: ["chrome123", "firefox120", "safari17.5"],
      rolldownOptions: {
        input: Object.fromEntries(entries(workspace, ".ts")),
        external: (id) => isImported(id, workspace),
        preserveEntrySignatures: "strict",
        checks: { bundlerTimings: false },
        output: isJoined
          ? { chunkFileNames: "chunks/[name].js", minifyInternalExports: false }
          : // One file per source module, so that `sideEffects` lets users' bundlers drop the unused.
            { preserveModules: true, preserveModulesRoot: join(workspace.path, "src") },
      },
    },
  };
}

const environmentName = ({ folder }: Workspace): string => folder.replace("-", "_");

export default defineConfig({
  logLevel: "warn",
  publicDir: false,
  plugins: [inlineScripts(), kitChunks()],
  environments: Object.fromEntries(
    workspaces.map((each) => [environmentName(each), environment(each)]),
  ),
  builder: {
    async buildApp(builder) {
      for (const workspace of workspaces) {
        await builder.build(builder.environments[environmentName(workspace)]!);
        for (const [name, source] of entries(workspace, ".script.ts")) {
          await writeFile(join(workspace.path, "dist", `${name}.js`), await bundleScript(source));
        }
      }
    },
  },
});
