export { getAllternit, installAllternit, type Allternit } from "./allternit.js";
export { AppsBridge } from "./apps-bridge.js";
export { BridgeError } from "./error.js";

export { PROTOCOL_VERSION } from "./protocol.js";
export { resultData, resultText } from "./result.js";

export type { AppShape, ToolArgs, ToolData, ToolName } from "./app-types.js";
export type { CallOptions } from "./calls.js";
export type {
  Advertisement,
  CheckoutResult,
  CheckoutSession,
  ExtensionName,
  Extensions,
  SignatureRequest,
  SignatureResult,
} from "./extension-types.js";
export type {
  ContentBlock,
  EmbeddedResource,
  Implementation,
  JsonObject,
  JsonRpcMessage,
  LogLevel,
  MediaContent,
  Progress,
  Resource,
  ResourceContents,
  ResourceLink,
  SamplingMessage,
  TextContent,
  Tool,
  ToolAnnotations,
  ToolResult,
} from "./mcp.js";
export type {
  AppCapabilities,
  DisplayMode,
  Download,
  HostCapabilities,
  HostContext,
  HostRequests,
  InitializeParams,
  InitializeResult,
  ModelContext,
  ResourceCsp,
  ResourcePermissions,
  Theme,
  ToolCancelled,
  ToolInput,
  ViewNotifications,
  ViewRequests,
} from "./protocol.js";
export type { BridgeOptions } from "./session.js";
export type { BridgeState, Status, Unsubscribe } from "./store.js";
