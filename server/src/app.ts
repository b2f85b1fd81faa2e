import type { Finding, LookPack } from "@allternit/look-packs";
import type { Server } from "@modelcontextprotocol/server";
import { checkApp } from "./app-checks.js";
import type { Auth, AuthOptions } from "./auth/options.js";
import { createHandler } from "./http/routes.js";
import { createManifest, type Manifest } from "./manifest.js";
import { createCatalog } from "./mcp/catalog.js";
import { createMcpServer } from "./mcp/server.js";
import { lint } from "./review/lint.js";
import type { Tool } from "./tool.js";
import { createViewRenderer } from "./view-html.js";
import type { View } from "./view.js";

export interface AppOptions<Tools extends readonly Tool[] = readonly Tool[]> {
  name: string;
  /** @default "0.1.0" */
  version?: string;
  description?: string;
  author?: string;
  /** A path in the app's folder, or an http(s) or data URL. */
  icon?: string;
  homepage?: string;
  /** Guidance for the model that spans the app's tools. */
  instructions?: string;
  tools: Tools;
  views?: readonly View[];
  lookPack?: LookPack;
  /** Requires an OAuth access token with every MCP request. */
  auth?: AuthOptions;
  /** Additions to the permissions that the manifest derives. */
  permissions?: {
    /** Hosts that the server itself calls. */
    network?: readonly string[];
    notes?: string;
    /** Derived from `auth`. If stated, it must agree. */
    auth?: "none" | "oauth";
  };
  /** Where MCP is served. @default "/mcp" */
  path?: string;
  /** The token from `allternit domain`, which proves that the host is yours. */
  domainChallenge?: string;
  /** Web origins, beside loopback, whose pages may call the server. */
  allowedOrigins?: readonly string[];
}

export interface CallerOptions {
  /** Runs every request as this user, with no token. Never expose the result to a network. */
  identity?: Auth;
}

export interface Handler {
  fetch: (request: Request) => Promise<Response>;
  close: () => Promise<void>;
}

export interface App<Tools extends readonly Tool[] = readonly Tool[]> extends Readonly<
  AppOptions<Tools>
> {
  readonly version: string;
  readonly path: string;
  readonly views: readonly View[];
  /** The contents of `allternit.app.json`. `url` is the public MCP URL. */
  manifest(options?: { url?: string }): Manifest;
  /** Every review rule that needs no running server. */
  lint(options?: { publishing?: boolean }): Finding[];
  /** The self-contained page that hosts get for a View. */
  viewHtml(view: View): string;
  /** All of the app's HTTP routes, for any runtime that has `fetch`. */
  createHandler(options?: CallerOptions): Handler;
  /** An MCP SDK server, to connect to a transport of your own such as stdio. */
  createServer(options?: CallerOptions): Server;
}

/** Puts tools, Views and a look pack together. Throws if they do not fit. */
export function defineApp<const Tools extends readonly Tool[]>(
  options: AppOptions<Tools>,
): App<Tools> {
  checkApp(options);
  const app: App<Tools> = {
    ...options,
    version: options.version ?? "0.1.0",
    path: options.path ?? "/mcp",
    views: options.views ?? [],
    domainChallenge: options.domainChallenge?.trim(),
    manifest: ({ url } = {}) => createManifest(app, url),
    lint: ({ publishing = false } = {}) => lint(app, publishing),
    viewHtml: (view) => renderView(view),
    createHandler: (caller = {}) => createHandler(app, catalog, caller),
    createServer({ identity } = {}) {
      if (app.auth && !identity) {
        throw new Error(
          `App "${app.name}" has auth, and createServer() checks no tokens. ` +
            `Serve it with listen() or createHandler(), or pass { identity }.`,
        );
      }
      return createMcpServer(app, catalog, identity);
    },
  };
  const renderView = createViewRenderer(app);
  const catalog = createCatalog(app);
  return app;
}
