import { MIME_TYPE } from "@allternit/apps-bridge/constants";
import { Client, SdkHttpError, type Resource, type Tool } from "@modelcontextprotocol/client";
import type { ServerList } from "./api.js";
import { checkTarget, transportFor, type Target } from "./target.js";

export type { HostedTool } from "./api.js";
export { explainFailure } from "./failure.js";
export { hostedTool } from "./hosted-tool.js";
export { masked } from "./secrets.js";
export type { Target };

type Meta = Record<string, unknown> | undefined;
type OnListChanged = (list: ServerList) => void;

export interface ViewResource {
  html: string;
  mimeType: string | undefined;
  /** The content's `_meta`. */
  meta: Meta;
}

async function connectIn(
  mode: "auto" | "legacy",
  target: Target,
  onListChanged?: OnListChanged,
): Promise<Client> {
  const follow = (list: ServerList) => ({
    autoRefresh: false,
    onChanged: () => onListChanged?.(list),
  });
  const client = new Client(
    { name: "allternit-demo-host", version: "0.1.0" },
    {
      capabilities: { extensions: { "io.modelcontextprotocol/ui": { mimeTypes: [MIME_TYPE] } } },
      versionNegotiation: { mode },
      listMaxPages: 1000,
      listChanged: onListChanged && { tools: follow("tools"), resources: follow("resources") },
    },
  );
  await client.connect(transportFor(target));
  return client;
}

/** A real MCP client that tells the server it can show Views. */
export async function connect(target: Target, onListChanged?: OnListChanged): Promise<Client> {
  checkTarget(target);
  try {
    return await connectIn("auto", target, onListChanged);
  } catch (error) {
    // Some older servers answer the probe for the newer protocol with a server error.
    if (error instanceof SdkHttpError && error.status >= 500)
      return connectIn("legacy", target, onListChanged);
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

/** A View's `_meta`, key by key: the content's `ui` if it has one, and else the listing's. */
export const viewMeta = (content: Meta, listed: Meta): Meta =>
  content && listed ? { ...listed, ...content } : (content ?? listed);
