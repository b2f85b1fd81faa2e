import type { JsonObject } from "@allternit/apps-bridge";
import type { Tool } from "@modelcontextprotocol/client";
import type { HostedTool } from "./api.js";

/** Reads what a host needs from a tool, in the standard keys or else ChatGPT's. */
export function hostedTool(definition: Tool): HostedTool {
  const meta = definition._meta ?? {};
  const ui = (meta.ui ?? {}) as { resourceUri?: unknown; visibility?: unknown };
  const uri = ui.resourceUri ?? meta["ui/resourceUri"] ?? meta["openai/outputTemplate"];
  const byDefault = meta["openai/visibility"] === "private" ? ["app"] : ["model", "app"];
  const visibility: unknown[] = Array.isArray(ui.visibility) ? ui.visibility : byDefault;
  const { examples } = definition.inputSchema;
  return {
    definition,
    readOnly: definition.annotations?.readOnlyHint === true,
    viewUri: typeof uri === "string" ? uri : undefined,
    forModel: visibility.includes("model"),
    forViews: visibility.includes("app"),
    examples: Array.isArray(examples)
      ? (examples.filter((each) => each instanceof Object) as JsonObject[])
      : [],
  };
}
