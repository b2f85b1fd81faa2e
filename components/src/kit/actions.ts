import type { JsonObject } from "@allternit/apps-bridge";
import { fieldOf } from "../base/fields.js";
import { hostBridge } from "../base/host.js";
import { mismatch } from "../base/mismatch.js";
import { fillHoles } from "../base/strings.js";
import { linkUrl } from "../values/links.js";
import { plainText } from "../values/plain-text.js";
import { toolNamed, type ToolConfig } from "./config.js";
import type { KitAction } from "./kit.js";

/** An action, for one row. */
export interface BoundAction {
  tool?: ToolConfig;
  /** What it would send: a tool's arguments, an address or a message. Without any, it is off. */
  payload: JsonObject | string | undefined;
  run: () => Promise<unknown>;
}

export function bindAction(
  action: KitAction,
  row: unknown,
  callTool: (tool: ToolConfig, args: JsonObject) => Promise<unknown>,
): BoundAction {
  if ("link" in action) {
    const payload = linkUrl(fieldOf(row, action.link));
    return { payload, run: () => hostBridge().openLink(payload!) };
  }
  if ("message" in action) {
    const payload = fillHoles(action.message, (field) => plainText(fieldOf(row, field)));
    return { payload, run: () => hostBridge().sendMessage(payload) };
  }
  const tool = toolNamed(action.tool)!;
  const args = Object.entries(action.args ?? {});
  const payload = Object.fromEntries(args.map(([name, field]) => [name, fieldOf(row, field)]));
  const run = async () => {
    const missing = args.flatMap(([name, field]) => (payload[name] === undefined ? field : []));
    // A row may lack an optional argument, but a destructive call without one could reach further.
    if (missing.length && (tool.destructive || missing.length === args.length)) {
      throw mismatch(`the fields ${missing.join(", ")}`, row);
    }
    return callTool(tool, payload);
  };
  return { tool, payload, run };
}

/** Whether an action's arguments take two rows for the same record. */
export function haveSameArguments(action: KitAction, row: unknown, other: unknown): boolean {
  const fields = Object.values(("args" in action && action.args) || {});
  return fields.length > 0 && fields.every((name) => fieldOf(row, name) === fieldOf(other, name));
}
