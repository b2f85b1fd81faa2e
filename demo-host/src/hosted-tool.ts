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
  // A server under review may have left the schema out.
  const examples = (definition as Partial<Tool>).inputSchema?.examples;
  const { readOnlyHint, destructiveHint } = definition.annotations ?? {};
  return {
    definition,
    readOnly: readOnlyHint === true && !destructiveHint,
    viewUri: typeof uri === "string" ? uri : undefined,
    forModel: visibility.includes("model"),
    forViews: visibility.includes("app"),
    examples: Array.isArray(examples)
      ? (examples.filter((each) => each instanceof Object) as JsonObject[])
      : [],
  };
}
