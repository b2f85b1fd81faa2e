import { readdir, stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { toPluginFiles, type Finding, type Manifest } from "@allternit/apps-server";
import { stringify as toYaml } from "yaml";
import { error, info, warning } from "../findings.js";
import { readBytes } from "../read-text.js";
import { isIconUrl } from "./plugin-rules.js";
import { checkEntries, type Entry, type Files } from "./zip.js";

export const MANIFEST_FILE = "allternit.app.json";

/** A file of the user's, and its name in the zip. */
interface Source extends Entry {
  path: string;
}

/** The manifest as the zip states it: a local icon is under `assets/` there. */
export function packagedManifest(manifest: Manifest): Manifest {
  const { icon } = manifest;
  return icon && !isIconUrl(icon) ? { ...manifest, icon: `assets/${basename(icon)}` } : manifest;
}

/** Everything that goes into the plugin zip. With an error there are no files. */
export async function pluginFiles(
  manifest: Manifest,
  root: string,
): Promise<{ files?: Files; findings: Finding[] }> {
  const packaged = packagedManifest(manifest);
  const findings: Finding[] = [];
  const sources = await skillSources(root, findings);
  const files: Files = new Map();
  const generated = { ...toPluginFiles(packaged), [MANIFEST_FILE]: packaged };
  for (const [name, value] of Object.entries(generated)) {
    files.set(name, Buffer.from(`${JSON.stringify(value, null, 2)}\n`));
  }
  if (sources.length === 0) {
    files.set(`skills/${manifest.server.name}/SKILL.md`, Buffer.from(skillFor(manifest)));
  }

  if (manifest.icon && packaged.icon && !isIconUrl(manifest.icon)) {
    const path = resolve(root, manifest.icon);
    const stats = await stat(path).catch(() => undefined);
    if (!stats?.isFile()) {
      const message = `There is no file ${path}. Correct "icon" in defineApp, or give a URL.`;
      return { findings: [error("plugin.icon-missing", message)] };
    }
    sources.push({ name: packaged.icon, path, size: stats.size });
  }

  const overLimits = checkEntries(sources);
  if (overLimits.length > 0) return { findings: overLimits };
  for (const { name, path } of sources) files.set(name, await readBytes(path));
  return { files, findings };
}

async function skillSources(root: string, findings: Finding[]): Promise<Source[]> {
  // In any letter case, as on a Mac. The lower-case name sorts last.
  const folder = (await readdir(root)).sort().findLast((name) => name.toLowerCase() === "skills");
  const sources = folder ? await walk(join(root, folder), "skills", findings) : [];
  if (sources.length > 0 && !sources.some(({ name }) => /^skills\/[^/]+\/SKILL\.md$/.test(name))) {
    const message = `${folder}/ has no skill. Each is a file named ${folder}/<name>/SKILL.md.`;
    findings.push(warning("sdk.skill-missing", message));
  }
  return sources;
}

async function walk(path: string, name: string, findings: Finding[]): Promise<Source[]> {
  if (basename(name).startsWith(".")) {
    // The zip is published, and `.env` or `.git` is not meant to be.
    findings.push(info("sdk.hidden-file-left-out", `${name} is hidden, so it is not packed.`));
    return [];
  }
  // A broken link is named when the file is read.
  const stats = await stat(path).catch(() => undefined);
  if (!stats?.isDirectory()) return [{ name, path, size: stats?.size ?? 0 }];
  const sources: Source[] = [];
  for (const child of await readdir(path)) {
    sources.push(...(await walk(join(path, child), `${name}/${child}`, findings)));
  }
  return sources;
}

function skillFor({ name, description, server, tools }: Manifest): string {
  const oneLine = (text: string): string => text.trim().replace(/\s+/g, " ");
  const matter = { name: server.name, description: oneLine(description || `Use the ${name} app.`) };
  return `---
${toYaml(matter, { lineWidth: 0 })}---

# ${oneLine(name)}

## Tools

${tools.map((tool) => `- \`${tool.name}\`: ${oneLine(tool.description)}`).join("\n")}
`;
}
