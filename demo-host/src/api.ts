// What passes between the demo host's Node side, its page and the frames inside that.

import type {
  JsonObject,
  JsonRpcMessage,
  Progress,
  ResourceCsp,
  Tool,
  ToolResult,
} from "@allternit/apps-bridge";
import type { Finding, LookPack } from "@allternit/look-packs";

export type ProfileName = "allternit" | "minimal";

export interface HostedTool {
  definition: Tool;
  readOnly: boolean;
  viewUri: string | undefined;
  forModel: boolean;
  forViews: boolean;
  examples: JsonObject[];
}

export interface Catalog {
  name: string;
  version: string;
  tools: HostedTool[];
  lookPack: LookPack | undefined;
  /** Whom calls are made as, for an app with `auth`. */
  user: string | undefined;
  proxyUrl: string;
  resultBytes: number;
}

export interface PreparedView {
  /** Undefined when a host would not show it. `problems` says why. */
  html: string | undefined;
  /** Only the entries that are safe to put in a policy. */
  csp: ResourceCsp;
  /** The frames' `allow` attribute. */
  allow: string;
  prefersBorder: boolean;
  problems: Finding[];
}

export interface RelayMethods {
  catalog: { params: object; result: Catalog };
  view: { params: { uri: string }; result: PreparedView };
  /** One of the MCP requests that a host forwards. */
  mcp: { params: { method: string; params: JsonObject }; result: JsonObject };
}

/** A relay response is a stream of these, one to a line. */
export type RelayLine =
  { progress: Progress } | { result: unknown } | { error: { code: number; message: string } };

/** Sent to every open page. */
export interface HostEvent {
  /** Counts the times that the app has been replaced, and differs between runs. */
  revision: string;
  loadError: string | undefined;
}

/** What the script that we put in each View tells the page, under the key `demoHost`. */
export type MonitorReport =
  | { kind: "loaded" }
  | { kind: "error"; message: string }
  | { kind: "element"; tag: string; message: string }
  | { kind: "violation"; directive: string; blocked: string };

/** A message between the host and a View. `time` is milliseconds since the View was mounted. */
export interface LoggedMessage extends Partial<JsonRpcMessage> {
  direction: "to-host" | "to-view";
  time: number;
  /** The message, if it was not an object. */
  data?: unknown;
}

export interface TestRequest {
  tool: string;
  args: JsonObject;
  result: Partial<ToolResult> | undefined;
  refuseWrites: boolean;
}

export type TestUpdate = { message: LoggedMessage } | { problems: Finding[] };

/** How `openView` drives the page. */
export interface TestHooks {
  /** Takes a `TestRequest` as JSON, and the name of a function for updates. Resolves with any failure. */
  openForTest(request: string, binding: string): Promise<string | undefined>;
  closeForTest(): Promise<void>;
}
