import type { JsonObject, ToolResult } from "@allternit/apps-bridge";
import { errorText } from "../base/content.js";
import { read } from "../base/fields.js";
import { hostBridge } from "../base/host.js";
import type { ToolConfig } from "./config.js";

/** MCP's code for a request that timed out. */
const TIMED_OUT = -32001;
/** How many of the latest actions the model is told of. */
const REMEMBERED = 20;

export interface Outcome {
  /** `warning` is a write that the host gave up on: the server may still have done it. */
  tone: "success" | "danger" | "warning";
  /** A refusal is turned into a failed result. */
  result: ToolResult;
}

const WORDS = { success: "succeeded", danger: "failed", warning: "timed out, may have completed" };

const history: string[] = [];

/** Calls a tool that the user asked for, and tells the model how it ended. */
export async function callForUser(
  { name, readOnly }: ToolConfig,
  args: JsonObject,
  timedOutText: string,
): Promise<Outcome> {
  const bridge = hostBridge();
  let unknown = false;
  // Before a write, the host may be waiting for the user's permission.
  const result = await bridge
    .callTool(name, args, readOnly ? {} : { timeout: Infinity })
    .catch((error: unknown): ToolResult => {
      const reason = errorText(error);
      unknown = !readOnly && (read(error, "code") === TIMED_OUT || /timed? ?out/i.test(reason));
      return { isError: true, content: [{ type: "text", text: unknown ? timedOutText : reason }] };
    });
  const tone = unknown ? "warning" : result.isError ? "danger" : "success";

  // Each update replaces the last, so the whole list goes every time. It holds no user's text.
  if (history.push(`- ${name} ${WORDS[tone]}`) > REMEMBERED) history.shift();
  const text = ["The user's latest actions in this view, in order:", ...history].join("\n");
  // Not every host takes this, and the action itself is done either way.
  bridge.updateModelContext({ content: [{ type: "text", text }] }).catch(() => {});
  return { tone, result };
}
