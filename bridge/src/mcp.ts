// The parts of core MCP that pass between a View and its host.

export type JsonObject = Record<string, unknown>;

export interface Implementation {
  name: string;
  version: string;
  title?: string;
}

export type ResourceContents = { uri: string; mimeType?: string; _meta?: JsonObject } & (
  { text: string } | { blob: string }
);

export interface Resource {
  uri: string;
  name: string;
  title?: string;
  description?: string;
  mimeType?: string;
  _meta?: JsonObject;
}

export interface TextContent {
  type: "text";
  text: string;
}

export interface MediaContent {
  type: "image" | "audio";
  /** Base64. */
  data: string;
  mimeType: string;
}

export interface EmbeddedResource {
  type: "resource";
  resource: ResourceContents;
}

export interface ResourceLink extends Resource {
  type: "resource_link";
}

export type ContentBlock = TextContent | MediaContent | EmbeddedResource | ResourceLink;

export interface ToolAnnotations {
  title?: string;
  readOnlyHint?: boolean;
  destructiveHint?: boolean;
  idempotentHint?: boolean;
  openWorldHint?: boolean;
}

export interface Tool {
  name: string;
  title?: string;
  description?: string;
  inputSchema: JsonObject;
  outputSchema?: JsonObject;
  annotations?: ToolAnnotations;
  _meta?: JsonObject;
}

export interface ToolResult<Data = JsonObject> {
  content: ContentBlock[];
  structuredContent?: Data;
  isError?: boolean;
  _meta?: JsonObject;
}

export interface Progress {
  progress: number;
  total?: number;
  message?: string;
}

export type LogLevel =
  "debug" | "info" | "notice" | "warning" | "error" | "critical" | "alert" | "emergency";

export interface SamplingMessage {
  role: "user" | "assistant";
  content: ContentBlock | ContentBlock[];
}

export interface JsonRpcMessage {
  jsonrpc: "2.0";
  id?: string | number;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: { code: number; message: string; data?: unknown };
}
