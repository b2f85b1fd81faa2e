import { basename, dirname, join, resolve } from "node:path";
import { findProject } from "../app/project.js";
import { bundle, type BundleOptions } from "../bundle/bundle.js";
import { deployment } from "../bundle/deployment.js";
import { distinct } from "../findings.js";
import { printFindings, printJson, shellWord } from "../report.js";
import { relayStdio } from "../runtime/relay-stdio.js";
import { writeOutputs, type Output } from "../write-outputs.js";

export interface BuildOptions extends BundleOptions {
  out: string;
  json?: boolean;
}

/** Tells the next build that it may replace the file. */
const BANNER = "// Written by allternit build.";

const script = (path: string, code: string): Output => ({
  path,
  content: `${BANNER}\n${code}`,
  replaces: (existing) => existing.indexOf(BANNER) === 0,
});

/** What a desktop host starts. It runs the bundle beside it. */
const launcher = (bundled: string): string => `import { fileURLToPath } from "node:url";
${String(relayStdio)}
const app = new URL(${JSON.stringify(`./${encodeURIComponent(basename(bundled))}`)}, import.meta.url);
process.exit(await relayStdio([fileURLToPath(app), ...process.argv.slice(2)]));
`;

export async function build(entry: string | undefined, options: BuildOptions): Promise<number> {
  const { out, stdio } = options;
  const file = /\.m?js$/i.test(out) ? out : join(out, stdio ? "stdio.js" : "server.js");
  const { code, externals, findings: bundling } = await bundle(findProject(entry), options);
  const { outputs, findings: deploying } = await deployment(file, externals);
  const main = script(stdio ? file.replace(/\.m?js$/i, ".app.mjs") : file, code);
  if (stdio) outputs.unshift(script(file, launcher(main.path)));
  await writeOutputs("build", [...outputs, main]);

  const bytes = Buffer.byteLength(main.content);
  const findings = distinct([...bundling, ...deploying]);
  const external = externals.map(({ name }) => name);
  if (options.json) {
    printJson({ ok: true, file, bytes, external, findings });
    return 0;
  }
  printFindings(findings);
  if (findings.length > 0) console.log();
  console.log(`Wrote ${main.path} (${Math.ceil(bytes / 1000)} kB).`);
  for (const { path } of outputs) console.log(`Wrote ${path}.`);
  if (external.length > 0) {
    console.log(`Left out of the bundle: ${external.join(", ")}.`);
    console.log(`Where you deploy it, run npm install in ${shellWord(dirname(file))} first.`);
  }
  if (stdio) {
    const config = { command: "node", args: [resolve(file)] };
    console.log(`A desktop host's config starts it with: ${JSON.stringify(config)}`);
  } else console.log(`Run it with: PORT=3000 HOST=127.0.0.1 node ${shellWord(file)}`);
  return 0;
}
