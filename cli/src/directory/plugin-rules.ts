import { posix } from "node:path";
import { validateManifest, type Finding } from "@allternit/apps-server";
import { parse as parseYaml } from "yaml";
import { error, warning } from "../findings.js";
import { isObject, isText, parseJsonObject } from "../json.js";
import { decodeText } from "../read-text.js";
import { messageOf } from "../report.js";
import { checkUrlForSecrets } from "./secrets.js";
import { readZip, type Files } from "./zip.js";

type Json = Record<string, unknown>;

/** What the directory takes from a zip. A part that an error concerns may be absent. */
export interface ImportedPlugin {
  findings: Finding[];
  files?: Files;
  plugin?: Json;
  server?: Json;
}

const TRANSPORTS: unknown[] = [undefined, "streamable-http", "streamable_http", "http"];
const CREDENTIAL_HEADER = /secret|password|token|api[-_]?key|authorization/i;

/** True of an icon that is a URL, as opposed to a file. */
export const isIconUrl = (icon: string): boolean => /^(https?:\/\/|data:)/i.test(icon);

/** Applies the rules that the directory applies when it imports a plugin zip. */
export function importPlugin(zip: Uint8Array): ImportedPlugin {
  const { files, findings } = readZip(zip);
  if (!files) return { findings };

  const read = (stem: "plugin" | "mcp"): Json | undefined => {
    const name = `${stem}.json`;
    const bytes = files.get(name);
    try {
      if (bytes) return parseJsonObject(decodeText(bytes, name), name);
      findings.push(error(`${stem}.missing`, `The zip has no ${name} at its top level.`));
    } catch (cause) {
      findings.push(error(`${stem}.json-invalid`, messageOf(cause)));
    }
    return undefined;
  };

  const plugin = read("plugin");
  if (plugin) findings.push(...checkPlugin(plugin, files));
  const mcp = read("mcp");
  const servers = isObject(mcp?.mcpServers) ? Object.values(mcp.mcpServers).filter(isObject) : [];
  if (mcp && servers.length !== 1) {
    const message = `mcp.json needs exactly one entry in mcpServers, and has ${servers.length}.`;
    findings.push(error("mcp.server-count", message));
  }
  findings.push(...servers.flatMap((server) => [...checkServer(server)]), ...checkSkills(files));
  return { findings, files, plugin, server: servers[0] };
}

function* checkPlugin(plugin: Json, files: Files): Iterable<Finding> {
  // A manifest has plugin.json's fields at its top level, under the same rules.
  yield* validateManifest(plugin).filter(({ code }) => code.startsWith("plugin."));
  const { icon } = plugin;
  if (isText(icon) && !isIconUrl(icon) && !files.has(posix.normalize(icon))) {
    yield warning("plugin.icon-missing", `The icon ${icon} is not in the zip.`);
  }
}

function* checkServer({ type, url, headers }: Json): Iterable<Finding> {
  if (!TRANSPORTS.includes(type)) {
    const message = `mcp.json has the type ${JSON.stringify(type)}. Use "streamable-http".`;
    yield error("mcp.transport", message);
  }
  const parsed = isText(url) ? URL.parse(url) : null;
  if (parsed?.protocol !== "https:") {
    yield error("mcp.url", "The server's URL must be https, as in https://example.com/mcp.");
  }
  if (parsed) yield* checkUrlForSecrets(parsed);
  const credentials = Object.keys(isObject(headers) ? headers : {})
    .filter((name) => CREDENTIAL_HEADER.test(name))
    .map((name) => `the header ${name}`);
  if (parsed?.username || parsed?.password) credentials.push("the sign-in in the URL");
  for (const credential of credentials) {
    const message = `Everyone who installs the plugin could read ${credential}. Use OAuth.`;
    yield error("mcp.embedded-credential", message);
  }
}

function* checkSkills(files: Files): Iterable<Finding> {
  for (const [name, bytes] of files) {
    if (!/^skills\/[^/]+\/SKILL\.md$/i.test(name)) continue;
    try {
      if (!name.endsWith("/SKILL.md")) throw new Error("the file must be named SKILL.md");
      const yaml = /^---[ \t]*\r?\n(.*?)^---\s*$/ms.exec(decodeText(bytes, "it"))?.[1];
      const matter: unknown = parseYaml(yaml ?? "", { logLevel: "error" });
      if (isObject(matter) && isText(matter.name) && isText(matter.description)) continue;
      throw new Error("start it with a name and a description, between two lines of ---");
    } catch (cause) {
      yield warning("skill.frontmatter", `${name}: ${messageOf(cause)}`);
    }
  }
}
