import type { JsonObject, ToolResult } from "@allternit/apps-bridge";
import { errorText } from "../base/content.js";
import { read } from "../base/fields.js";
import { hostBridge } from "../base/host.js";
import type { ToolConfig } from "./config.js";

/** MCP's code for a request that timed out. */
const TIMED_OUT = -32001;
/** How many of the latest actions the model is told of. */
const REMEMBERED = 20;

/** `unknown` is a write that the host gave up on: the server may still have done it. */
export type Outcome =
  | { kind: "succeeded" | "failed"; result: ToolResult }
  | { kind: "refused" | "unknown"; reason: string };

const WORDS: Record<Outcome["kind"], string> = {
  succeeded: "succeeded",
  failed: "failed",
  refused: "was declined or could not be sent",
  unknown: "timed out, and may have completed",
};

const history: string[] = [];

/** Each update replaces the last, so the whole list goes every time. It holds no user's text. */
function tellModel(tool: ToolConfig, { kind }: Outcome): void {
  history.push(`- ${tool.name} ${WORDS[kind]}`);
  if (history.length > REMEMBERED) history.shift();
  const text = ["The user's latest actions in this view, oldest first:", ...history].join("\n");
  // Not every host takes this, and the action itself is done either way.
  hostBridge()
    .updateModelContext({ content: [{ type: "text", text }] })
    .catch(() => {});
}

async function attempt(tool: ToolConfig, args: JsonObject): Promise<Outcome> {
  try {
    // Before a write, the host may be waiting for the user's permission.
    const options = tool.readOnly ? {} : { timeout: Infinity };
    const result = await hostBridge().callTool(tool.name, args, options);
    return { kind: result.isError ? "failed" : "succeeded", result };
  } catch (error) {
    const reason = errorText(error);
    const timedOut = read(error, "code") === TIMED_OUT || /timed? ?out/i.test(reason);
    return { kind: timedOut && !tool.readOnly ? "unknown" : "refused", reason };
  }
}

/** Calls a tool that the user asked for, and tells the model how it ended. */
export async function callForUser(tool: ToolConfig, args: JsonObject): Promise<Outcome> {
  const outcome = await attempt(tool, args);
  tellModel(tool, outcome);
  return outcome;
}
