import type { Finding } from "@allternit/look-packs";
import { asRecord, asText, repeats } from "../values.js";
import { VIEW_MIME_TYPE } from "../view.js";
import { cspRules } from "./csp.js";
import { about, error, warning } from "./finding.js";
import { namelessTool, toolRules } from "./tools.js";
import { viewSizeRules, viewSourceRules } from "./view-source.js";
import { steering } from "./wording.js";

/** An entry of `resources/list`. With neither `html` nor `error` as a key, it was not read. */
export interface ScannedResource {
  uri: string;
  name?: string;
  mimeType?: string;
  /** The resource's `_meta`. */
  meta?: unknown;
  html?: string;
  /** Why the read failed. */
  error?: string;
}

export interface ScanInput {
  /** The entries of `tools/list`. */
  tools: readonly unknown[];
  resources: readonly ScannedResource[];
  instructions?: string;
}

function* resourceRules(resource: ScannedResource): Iterable<Finding> {
  const { mimeType, html } = resource;
  if (mimeType && mimeType.replace(/[\s"]/g, "").toLowerCase() !== VIEW_MIME_TYPE) {
    yield error("resource.mime", `The MIME type is ${mimeType}. It must be ${VIEW_MIME_TYPE}.`);
  }
  const csp = asRecord(asRecord(asRecord(resource.meta).ui).csp);
  yield* cspRules(csp);
  if (resource.error !== undefined) {
    yield error("resource.unreadable", `Reading the View failed: ${resource.error}`);
  } else if (html?.trim()) {
    yield* viewSizeRules(html);
    yield* viewSourceRules(html, csp);
  } else if ("html" in resource) {
    yield error("resource.empty", "The View has no HTML.");
  }
}

function* serverRules({ tools, resources, instructions }: ScanInput): Iterable<Finding> {
  const views = resources.filter(({ uri }) => uri.startsWith("ui://"));
  if (tools.length === 0) yield error("server.no-tools", "The server has no tools. Add one.");
  if (views.length === 0) {
    yield warning(
      "server.no-ui-resources",
      "The server has no ui:// resource, so it shows no View.",
    );
  }
  for (const message of steering(instructions ?? "")) {
    yield warning("sdk.instructions-steering", `In the instructions, ${message}`);
  }

  const uris = new Set(resources.map(({ uri }) => uri));
  const entries = tools.map(asRecord);
  for (const tool of entries) {
    const name = asText(tool.name);
    yield* name ? about(`tool:${name}`, toolRules(tool, uris)) : [namelessTool()];
  }
  for (const name of repeats(entries.map((tool) => asText(tool.name)).filter(Boolean))) {
    yield* about(`tool:${name}`, [error("tool.name-duplicate", "Two tools have this name.")]);
  }
  for (const view of views) yield* about(`resource:${view.uri}`, resourceRules(view));
}

/** Runs the directory's review rules on what any MCP server lists, or on a submission's snapshot. */
export function scanInput(input: ScanInput | undefined): Finding[] {
  return input
    ? [...serverRules(input)]
    : [warning("snapshot.missing", "There is no snapshot, so tools and Views were not checked.")];
}
