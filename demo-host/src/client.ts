import { MIME_TYPE } from "@allternit/apps-bridge/constants";
import { testIdentity, type App, type Auth } from "@allternit/apps-server";
import {
  Client,
  SdkHttpError,
  StreamableHTTPClientTransport,
  type Resource,
  type Tool,
} from "@modelcontextprotocol/client";

export type { HostedTool } from "./api.js";
export { hostedTool } from "./hosted-tool.js";

/** An app, called in process, or the URL of any streamable-HTTP MCP server. */
export interface Target {
  app?: App;
  url?: string;
  /** Sent with each request to `url`. */
  headers?: Record<string, string>;
  /** Whom an app with `auth` is called as. By default, a test user with all of its scopes. */
  identity?: Auth;
}

export interface ViewResource {
  html: string;
  mimeType: string | undefined;
  /** The content's `_meta`. */
  meta: Record<string, unknown> | undefined;
}

export function checkTarget({ app, url }: Target): void {
  if (!app === !url) throw new Error("Pass either app or url.");
  if (url && !(/^https?:/i.test(url) && URL.canParse(url))) {
    throw new Error(`"${url}" is not an MCP URL. Pass one like http://127.0.0.1:3000/mcp.`);
  }
}

function transportFor({ app, url, headers, identity }: Target): StreamableHTTPClientTransport {
  if (app) {
    const handler = app.createHandler({ identity: identity ?? (app.auth && testIdentity(app)) });
    return new StreamableHTTPClientTransport(new URL(app.path, "http://localhost"), {
      fetch: (input, init) => handler.fetch(new Request(input, init)),
    });
  }
  // No redirects, as in Allternit. That also keeps the headers from reaching another server.
  return new StreamableHTTPClientTransport(new URL(url!), {
    requestInit: { headers, redirect: "manual" },
  });
}

async function connectIn(mode: "auto" | "legacy", target: Target): Promise<Client> {
  const client = new Client(
    { name: "allternit-demo-host", version: "0.1.0" },
    {
      capabilities: { extensions: { "io.modelcontextprotocol/ui": { mimeTypes: [MIME_TYPE] } } },
      versionNegotiation: { mode },
      listMaxPages: 1000,
    },
  );
  await client.connect(transportFor(target));
  return client;
}

/** A real MCP client that tells the server it can show Views. */
export async function connect(target: Target): Promise<Client> {
  checkTarget(target);
  try {
    return await connectIn("auto", target);
  } catch (error) {
    // Some older servers answer the probe for the newer protocol with a server error.
    if (error instanceof SdkHttpError && error.status >= 500) return connectIn("legacy", target);
    throw error;
  }
}

// A server under development changes, so nothing is read from the client's cache.
const FRESH = { cacheMode: "refresh" } as const;

/** Every page of `tools/list`. */
export async function listTools(client: Client): Promise<Tool[]> {
  return client.getServerCapabilities()?.tools
    ? (await client.listTools(undefined, FRESH)).tools
    : [];
}

/** Every page of `resources/list`. */
export async function listResources(client: Client): Promise<Resource[]> {
  return client.getServerCapabilities()?.resources
    ? (await client.listResources(undefined, FRESH)).resources
    : [];
}

/** Reads a View, whether it comes as text or as a blob. */
export async function readView(client: Client, uri: string): Promise<ViewResource> {
  const { contents } = await client.readResource({ uri }, FRESH);
  const content = contents.find((each) => each.uri === uri) ?? contents[0];
  if (!content) return { html: "", mimeType: undefined, meta: undefined };
  const html =
    "text" in content
      ? content.text
      : new TextDecoder().decode(Buffer.from(content.blob, "base64"));
  return { html, mimeType: content.mimeType, meta: content._meta };
}
