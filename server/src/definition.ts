import type { LookPack } from "@allternit/look-packs";
import type { McpServer } from "@modelcontextprotocol/server";
import type { Auth, AuthOptions } from "./auth/options.js";
import type { Tool } from "./tool.js";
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
  /** Requires an OAuth access token for everything but `public` tools. */
  auth?: AuthOptions;
  /**
   * Adds prompts, resources, completions and tools that elicit, through the official SDK. Over
   * HTTP it runs for each request, with that request's user.
   */
  extend?(server: McpServer, context: { auth: Auth | undefined }): void;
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

/** An app's options with their defaults filled in. */
export interface Definition<Tools extends readonly Tool[] = readonly Tool[]> extends Readonly<
  AppOptions<Tools>
> {
  readonly version: string;
  readonly path: string;
  readonly views: readonly View[];
}

export interface CallerOptions {
  /** Runs every request as this user, with no token. Never expose the result to a network. */
  identity?: Auth;
}

export interface ServeOptions extends CallerOptions {
  /** The `versioned` of every View that does not state its own. @default true */
  versioned?: boolean;
  /** Is given each running handler, so that the process can outlive it. */
  waitUntil?: (work: Promise<unknown>) => void;
}

export interface Handler {
  /** The third argument is the context of a Cloudflare Worker, which has `waitUntil`. */
  fetch: (request: Request, env?: unknown, context?: unknown) => Promise<Response>;
  /** Aborts the calls that are running. */
  close: () => Promise<void>;
}
