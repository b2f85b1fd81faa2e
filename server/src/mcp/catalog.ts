import type { Resource, Tool as McpTool } from "@modelcontextprotocol/server";
import { asRequested, requiredScopes, type Access } from "../auth/scopes.js";
import type { Definition } from "../definition.js";
import type { ToolFacts } from "../registered-tool.js";
import { listedOutputSchema } from "../tool-schema.js";
import type { Tool } from "../tool.js";
import { asText } from "../values.js";
import { extensionTools } from "./extension.js";
import { linkedUri, viewLink, withUi } from "./view-link.js";
import { createViewResources, type ViewResources } from "./view-resources.js";

export interface Listing {
  tools: McpTool[];
  resources: Resource[];
  /** A tool that names one of the app's Views in its own `_meta` gets the URI that is listed. */
  relink: (tool: McpTool) => McpTool;
}

/** What an app offers, worked out once so that no request's cost depends on the app's size. */
export interface Catalog {
  tools: ReadonlyMap<string, Tool>;
  /** The tools, and after them those that `extend` registers. */
  allTools: readonly ToolFacts[];
  views: ViewResources;
  listing(versioned: boolean): Listing;
}

/** Adds how a tool may be called, which ChatGPT must know to offer a sign-in. */
export function withSecurity(app: Definition, listed: McpTool, access: Access): McpTool {
  if (!app.auth) return listed;
  const oauth = { type: "oauth2", scopes: asRequested(app.auth, requiredScopes(app, access)) };
  const schemes = { securitySchemes: access.public ? [{ type: "noauth" }, oauth] : [oauth] };
  return { ...listed, ...schemes, _meta: { ...listed._meta, ...schemes } };
}

export function describeTool(app: Definition, tool: Tool, uri: string | undefined): McpTool {
  const { name, title, description, annotations, visibility, examples, output } = tool;
  const _meta = viewLink(visibility ? withUi(tool._meta, { visibility }) : tool._meta, uri);
  const listed = {
    name,
    title,
    description,
    inputSchema: { ...tool.inputSchema, ...(examples && { examples }) },
    ...(output && { outputSchema: listedOutputSchema(output) }),
    annotations,
    ...(_meta && { _meta }),
  };
  return withSecurity(app, listed, tool);
}

export function createCatalog(app: Definition): Catalog {
  const views = createViewResources(app);
  const listings = new Map<boolean, Listing>();

  function list(versioned: boolean): Listing {
    const uris = new Map(app.views.map((view) => [view, views.advertisedUri(view, versioned)]));
    function relink(tool: McpTool): McpTool {
      const view = views.find(asText(linkedUri(tool._meta)));
      return view ? { ...tool, _meta: viewLink(tool._meta, uris.get(view)) } : tool;
    }
    return {
      relink,
      tools: app.tools.map((tool) => relink(describeTool(app, tool, tool.view?.uri))),
      resources: Array.from(uris, ([view, uri]) => views.describe(view, uri)),
    };
  }

  return {
    tools: new Map(app.tools.map((tool) => [tool.name, tool])),
    allTools: [...app.tools, ...extensionTools(app)],
    views,
    listing(versioned) {
      const listing = listings.get(versioned) ?? list(versioned);
      listings.set(versioned, listing);
      return listing;
    },
  };
}
