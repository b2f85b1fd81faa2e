import {
  checkContrast,
  validateLookPack,
  type Finding,
  type LookPack,
} from "@allternit/look-packs";
import { MANIFEST_SCHEMA } from "../manifest.js";
import { asArray, asRecord, asText, isRecord } from "../values.js";
import { about, error, hasErrors, warning } from "./finding.js";
import { missingView, namelessTool } from "./tools.js";

const MAX_NAME_LENGTH = 30;

function* pluginRules({ name, version, description }: Record<string, unknown>): Iterable<Finding> {
  const { length } = asText(name);
  if (length === 0) yield error("plugin.name-missing", "The app needs a name.");
  if (length > MAX_NAME_LENGTH) {
    yield error(
      "plugin.name-too-long",
      `The name has ${length} characters. Cut it to ${MAX_NAME_LENGTH}.`,
    );
  }
  if (!asText(version)) yield warning("plugin.version-missing", "Give the app a version.");
  if (!asText(description)) {
    yield warning("plugin.description-missing", "Give the app a description for its listing.");
  }
}

function* toolRules(tool: Record<string, unknown>, uris: ReadonlySet<unknown>): Iterable<Finding> {
  const { readOnlyHint, destructiveHint } = asRecord(tool.annotations);
  if (typeof readOnlyHint !== "boolean" || typeof destructiveHint !== "boolean") {
    yield error("tool.annotations-missing", "State both readOnlyHint and destructiveHint.");
  }
  if (tool.view !== undefined && !uris.has(tool.view)) yield missingView(asText(tool.view));
}

function isPermissions(value: unknown): boolean {
  const { auth, network, writes, destructive } = asRecord(value);
  return (
    (auth === "none" || auth === "oauth") &&
    Array.isArray(network) &&
    network.every(asText) &&
    typeof writes === "boolean" &&
    typeof destructive === "boolean"
  );
}

function lookPackRules(pack: unknown): Finding[] {
  const findings = validateLookPack(pack);
  const contrast = hasErrors(findings) ? [] : checkContrast(pack as LookPack);
  return [...findings, ...contrast].map((each) => ({ ...each, code: `lookpack.${each.code}` }));
}

function* manifestRules(manifest: Record<string, unknown>): Iterable<Finding> {
  const { schema, server, tools, views, permissions, lookPack } = manifest;
  if (schema !== MANIFEST_SCHEMA) {
    yield error("manifest.schema", `schema must be "${MANIFEST_SCHEMA}".`);
  }
  yield* pluginRules(manifest);
  if (asRecord(server).transport !== "streamable-http") {
    yield error("mcp.transport", 'server.transport must be "streamable-http".');
  }
  if (!Array.isArray(tools)) yield error("manifest.tools", "tools must be an array.");
  const uris = asArray(views).map((view) => asRecord(view).uri);
  if (!Array.isArray(views) || !uris.every(asText)) {
    yield error("manifest.views", "views must be an array of objects, each with a uri.");
  }
  if (!isPermissions(permissions)) {
    yield error(
      "manifest.permissions",
      'permissions needs auth ("none" or "oauth"), network (hosts), writes and destructive (booleans).',
    );
  }
  const listed = new Set(uris);
  for (const tool of asArray(tools).map(asRecord)) {
    const name = asText(tool.name);
    yield* name ? about(`tool:${name}`, toolRules(tool, listed)) : [namelessTool()];
  }
  if (lookPack != null) yield* lookPackRules(lookPack);
}

/** Checks the parsed contents of an `allternit.app.json` from any source. */
export function validateManifest(manifest: unknown): Finding[] {
  return isRecord(manifest)
    ? [...manifestRules(manifest)]
    : [error("manifest.shape", "The manifest must be a JSON object.")];
}
