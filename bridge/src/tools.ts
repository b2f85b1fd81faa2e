import type { AppShape } from "./app-types.js";
import type { AppsBridge } from "./apps-bridge.js";
import { BridgeError, ErrorCode } from "./error.js";
import { asObject } from "./json.js";
import type { JsonObject, Tool, ToolResult } from "./mcp.js";
import { toToolResult } from "./result.js";
import type { Unsubscribe } from "./store.js";

export interface ViewTool extends Omit<Tool, "inputSchema"> {
  /** JSON Schema. It is shown to the model; checking `args` against it is up to the handler. */
  inputSchema?: JsonObject;
  handler: (args: JsonObject) => Partial<ToolResult> | Promise<Partial<ToolResult>>;
}

type Bridge = Pick<AppsBridge<AppShape>, "onRequest" | "notify">;

const registries = new WeakMap<Bridge, Map<string, ViewTool>>();

async function run(tool: ViewTool, args: JsonObject): Promise<ToolResult> {
  try {
    return toToolResult(await tool.handler(args));
  } catch (error) {
    reportError(error);
    const text = error instanceof Error ? error.message : `${tool.name} failed.`;
    return { isError: true, content: [{ type: "text", text }] };
  }
}

function createRegistry(bridge: Bridge): Map<string, ViewTool> {
  const tools = new Map<string, ViewTool>();
  bridge.onRequest("tools/list", () => ({
    tools: [...tools.values()].map(({ handler: _, inputSchema = { type: "object" }, ...tool }) => ({
      ...tool,
      inputSchema,
    })),
  }));
  bridge.onRequest("tools/call", ({ name, arguments: args }) => {
    const tool = tools.get(name);
    if (tool) return run(tool, asObject(args));
    throw new BridgeError(
      ErrorCode.InvalidParams,
      `tools/call: this View has no tool "${name}". See tools/list.`,
    );
  });
  registries.set(bridge, tools);
  return tools;
}

/**
 * Offers tools that run in the View to the host, and returns a function that withdraws them.
 * The first call must come before the handshake, which declares that the View has tools.
 */
export function exposeTools(bridge: Bridge, tools: readonly ViewTool[]): Unsubscribe {
  const existing = registries.get(bridge);
  const registry = existing ?? createRegistry(bridge);
  const announce = (): void => bridge.notify("notifications/tools/list_changed");

  for (const tool of tools) registry.set(tool.name, tool);
  if (existing) announce();
  return () => {
    for (const tool of tools) if (registry.get(tool.name) === tool) registry.delete(tool.name);
    announce();
  };
}
