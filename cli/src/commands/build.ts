import { existsSync } from "node:fs";
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { build as viteBuild, normalizePath, type Plugin, type Rolldown } from "vite";
import { describeCodeError } from "../app/code-error.js";
import { findProject, packageRoot, type Project } from "../app/project.js";
import { checkSources } from "../app/source-checks.js";
import { viewImports } from "../app/view-import.js";
import { parseJsonObject } from "../json.js";
import { readText } from "../read-text.js";
import { printJson, shellWord } from "../report.js";

export interface BuildOptions {
  out: string;
  json?: boolean;
}

/** Tells the next build that it may replace the file. */
const BANNER = "// Written by allternit build.\n";

export async function build(entry: string | undefined, options: BuildOptions): Promise<number> {
  const file = /\.m?js$/i.test(options.out) ? options.out : join(options.out, "server.js");
  if (existsSync(file) && !(await readText(file)).startsWith(BANNER)) {
    throw new Error(
      `${file} was not written by allternit build. Remove it, or choose another --out.`,
    );
  }
  const code = BANNER + (await bundle(findProject(entry)));
  await mkdir(dirname(file), { recursive: true });
  await markAsModule(file);
  await writeFile(file, code);

  const bytes = Buffer.byteLength(code);
  if (options.json) printJson({ ok: true, file, bytes });
  else {
    console.log(`Wrote ${file} (${Math.ceil(bytes / 1000)} kB).`);
    console.log(`Run it with: PORT=3000 HOST=127.0.0.1 node ${shellWord(file)}`);
  }
  return 0;
}

async function bundle(project: Project): Promise<string> {
  // Beside the entry, so that it gets the same copy of the server package.
  const main = normalizePath(join(dirname(project.entry), "allternit-main.js"));
  const { output } = (await viteBuild({
    configFile: false,
    root: project.root,
    publicDir: false,
    envDir: false,
    logLevel: "silent",
    plugins: [mainModule(main, project.entry), checkSources(), viewImports()],
    resolve: { tsconfigPaths: true },
    ssr: { noExternal: true },
    build: {
      ssr: true,
      write: false,
      target: "node20.19",
      rolldownOptions: { input: main, output: { format: "es", codeSplitting: false } },
    },
  }).catch((cause: unknown) => {
    throw new Error(describeCodeError(cause), { cause });
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}

function mainModule(id: string, entry: string): Plugin {
  const source = `
    import { listen } from "@allternit/apps-server";
    import app from ${JSON.stringify(normalizePath(entry))};

    const { PORT, HOST } = process.env;
    try {
      const { url } = await listen(app, { port: Number(PORT || 3000), host: HOST });
      console.log(app.name + " is listening on " + url);
    } catch (error) {
      console.error(error.message);
      process.exit(1);
    }
  `;
  return {
    name: "allternit:main",
    enforce: "pre",
    resolveId: (candidate) => (candidate === id ? id : undefined),
    load: (candidate) => (candidate === id ? source : undefined),
  };
}

/** In a CommonJS project, Node would not take the bundle for the ES module that it is. */
async function markAsModule(file: string): Promise<void> {
  const folder = resolve(dirname(file));
  const root = packageRoot(folder);
  if (root === undefined || /\.mjs$/i.test(file)) return;
  const path = relative(".", join(root, "package.json"));
  if (parseJsonObject(await readText(path), path).type === "module") return;
  if (root === folder) {
    throw new Error(`${path} lacks "type": "module". Give --out a folder, or a name ending .mjs.`);
  }
  const other = (await readdir(folder, { recursive: true })).find(
    (name) => /\.js$/i.test(name) && name !== basename(file),
  );
  if (other) {
    throw new Error(
      `${join(dirname(file), other)} is CommonJS, and the bundle beside it is an ES module. ` +
        "Give --out a folder of its own, or a name ending .mjs.",
    );
  }
  await writeFile(join(folder, "package.json"), '{ "type": "module" }\n');
}
