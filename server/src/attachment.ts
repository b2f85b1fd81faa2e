import { sameJson } from "@allternit/apps-bridge/json";
import type { LookPack } from "@allternit/look-packs";
import type { ReadResourceResult, Resource } from "@modelcontextprotocol/server";
import { zodToJsonSchema } from "zod-to-json-schema";
import { lookPackProblems, throwProblems, viewProblems } from "./app-checks.js";
import { createViewResources, withoutVersion } from "./mcp/view-resources.js";
import {
  factsOf,
  fromStandardSchema,
  type Convert,
  type RegisteredTool,
} from "./registered-tool.js";
import type { ViewOwner } from "./view-owner.js";
import type { View } from "./view.js";

/** A tool as it was when Views were attached: the SDK's own object changes, and holds its server. */
export interface ToolSnapshot extends Omit<RegisteredTool, "update"> {
  name: string;
  view: View | undefined;
}

/** All that the pages of attached Views are made from. */
export interface Sources {
  name: string;
  version: string;
  tools: ToolSnapshot[];
  lookPack: LookPack | undefined;
}

/** Views, checked and built for the tools of an existing server. */
export interface Attachment {
  resources: ReadonlyMap<View, Resource>;
  /** The View at a normalised URI, with any version or none. */
  find(uri: string): View | undefined;
  read(uri: string): ReadResourceResult;
  /** Whether these sources would give the same pages. */
  serves(sources: Sources): boolean;
}

/** v1 takes Zod 3 too. Only this uses its converter, so that an app's bundle has neither. */
const fromAnySchema: Convert = (schema, io) =>
  fromStandardSchema(schema, io) ??
  zodToJsonSchema(schema as Parameters<typeof zodToJsonSchema>[0], { pipeStrategy: io });

/** The SDK looks a resource up by its normalised URI. */
const normalised = (uri: string): string => new URL(uri).href;

function attach(label: string, sources: Sources): Attachment {
  const { name, version, tools, lookPack } = sources;
  /** The schemas that some page depends on. */
  const converted = { input: new Map<unknown, unknown>(), output: new Map<unknown, unknown>() };
  const convert: Convert = (schema, io) =>
    converted[io].set(schema, fromAnySchema(schema, io)).get(schema);
  const views = [...new Set(tools.flatMap(({ view }) => view ?? []))];
  const facts = tools.map((tool) => factsOf(tool.name, tool, convert, tool.view));
  const owner: ViewOwner = { name, version, tools: facts, views, lookPack };
  throwProblems(label, viewProblems(owner), lookPackProblems(lookPack));

  const pages = createViewResources(owner);
  // Built now, versioned or not, so that `converted` is complete.
  for (const view of views) pages.html(view);
  const byUri = new Map(views.map((view) => [normalised(view.uri), view]));
  const find = (uri: string) => byUri.get(uri) ?? byUri.get(withoutVersion(uri));

  function sameSchema(old: unknown, now: unknown, io: "input" | "output"): boolean {
    if (old === now || !old || !now) return old === now;
    if (!converted[io].has(old)) return true;
    // As text, because the order of a schema's keys is the order of a form's fields.
    return JSON.stringify(converted[io].get(old)) === JSON.stringify(fromAnySchema(now, io));
  }

  const sameTool = (old: ToolSnapshot, now: ToolSnapshot): boolean =>
    old.name === now.name &&
    old.view === now.view &&
    old.title === now.title &&
    sameJson(old.annotations, now.annotations) &&
    sameJson(old._meta?.ui, now._meta?.ui) &&
    sameSchema(old.inputSchema, now.inputSchema, "input") &&
    sameSchema(old.outputSchema, now.outputSchema, "output");

  return {
    resources: new Map(
      views.map((view) => [
        view,
        pages.describe(view, normalised(pages.advertisedUri(view, true))),
      ]),
    ),
    find,
    read: (uri) => pages.read(find(uri)!, uri),
    serves: (now) =>
      now.name === name &&
      now.version === version &&
      sameJson(now.lookPack, lookPack) &&
      now.tools.length === tools.length &&
      now.tools.every((tool, index) => sameTool(tools[index]!, tool)),
  };
}

/** The latest attachment of a set of Views, by the first of them. */
const latest = new WeakMap<View, Attachment>();

/**
 * A stateless server attaches its Views for each request, so they are built again only if
 * something differs, as when one user has other tools than the last. Throws if they do not fit.
 */
export function attachmentFor(label: string, sources: Sources): Attachment {
  const first = sources.tools.find(({ view }) => view)?.view;
  const known = first && latest.get(first);
  if (known?.serves(sources)) return known;
  const attachment = attach(label, sources);
  if (first) latest.set(first, attachment);
  return attachment;
}
