import type { Resource, Tool as McpTool } from "@modelcontextprotocol/server";
import type { App } from "../app.js";
import type { Tool } from "../tool.js";
import { VIEW_MIME_TYPE, type View } from "../view.js";

export interface Listing {
  tools: McpTool[];
  resources: Resource[];
}

/** What an app offers, worked out once so that no request's cost depends on the app's size. */
export interface Catalog {
  tools: ReadonlyMap<string, Tool>;
  listing(): Promise<Listing>;
  findView(uri: string): View | undefined;
}

const VERSION_SUFFIX = /[?&]v=[\da-f]+$/;

export function describeTool(tool: Tool, resourceUri: string | undefined): McpTool {
  const { name, title, description, annotations, visibility, examples, outputSchema } = tool;
  const ui = {
    ...(tool._meta?.ui as object | undefined),
    ...(resourceUri && { resourceUri }),
    ...(visibility && { visibility }),
  };
  const _meta = {
    ...tool._meta,
    ...(Object.keys(ui).length > 0 && { ui }),
    // Some hosts read only this older key.
    ...(resourceUri && { "ui/resourceUri": resourceUri }),
  };
  return {
    name,
    title,
    description,
    inputSchema: { ...tool.inputSchema, ...(examples && { examples }) },
    ...(outputSchema && { outputSchema }),
    annotations,
    ...(Object.keys(_meta).length > 0 && { _meta }),
  };
}

export function describeView(view: View, uri: string): Resource {
  const { name, description, csp, permissions, prefersBorder, domain } = view;
  return {
    uri,
    name,
    ...(description && { description }),
    mimeType: VIEW_MIME_TYPE,
    _meta: {
      ui: { csp, prefersBorder, ...(permissions && { permissions }), ...(domain && { domain }) },
    },
  };
}

/** Hosts cache the policy with the page, so the hash covers both. */
async function advertisedUri(app: App, view: View): Promise<string> {
  if (!view.versioned) return view.uri;
  const content = JSON.stringify([describeView(view, view.uri), app.viewHtml(view)]);
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(content));
  const hash = new DataView(digest).getBigUint64(0).toString(16);
  return `${view.uri}${view.uri.includes("?") ? "&" : "?"}v=${hash}`;
}

async function list(app: App): Promise<Listing> {
  const uris = new Map<string | undefined, string>();
  for (const view of app.views) uris.set(view.uri, await advertisedUri(app, view));
  return {
    tools: app.tools.map((tool) => describeTool(tool, uris.get(tool.view?.uri))),
    resources: app.views.map((view) => describeView(view, uris.get(view.uri)!)),
  };
}

export function createCatalog(app: App): Catalog {
  const views = new Map(app.views.map((view) => [view.uri, view]));
  let listing: Promise<Listing> | undefined;
  return {
    tools: new Map(app.tools.map((tool) => [tool.name, tool])),
    listing: () => (listing ??= list(app)),
    // A chat from before a deploy still asks for the hash of its day.
    findView: (uri) => views.get(uri) ?? views.get(uri.replace(VERSION_SUFFIX, "")),
  };
}
