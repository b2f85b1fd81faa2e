// The View's requests that go on to the MCP server. As in Allternit, `_meta` is left behind.

import { BridgeError, type JsonObject, type ToolResult } from "@allternit/apps-bridge";
import { ErrorCode } from "@allternit/apps-bridge/constants";
import { z } from "zod";
import type { HostedTool } from "../api.js";
import { DEADLINES } from "../profiles.js";
import { callTool } from "./call-tool.js";
import { method, type Method } from "./method.js";
import { deadlinePassed, hiddenTool } from "./problems.js";
import { confirmCall } from "./questions.js";
import { ask } from "./relay-client.js";
import type { ViewSession } from "./view-session.js";

async function withDeadline<Result>(
  what: string,
  session: ViewSession,
  signal: AbortSignal,
  job: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const deadline = AbortSignal.timeout(DEADLINES.forwardedCall);
  try {
    return await job(AbortSignal.any([signal, deadline]));
  } catch (error) {
    if (!deadline.aborted) throw error;
    session.report(deadlinePassed(what, DEADLINES.forwardedCall));
    throw new BridgeError(ErrorCode.Timeout, "Request timed out");
  }
}

async function mayWrite(
  tool: HostedTool,
  args: JsonObject | undefined,
  session: ViewSession,
  signal: AbortSignal,
): Promise<boolean> {
  const { settings, questions } = session.bench;
  // A repainted View starts over, and might repeat a write that it makes on load.
  const unprompted = session.repainted && !session.touched;
  if (settings.viewWrites === "allow" && !unprompted) return true;
  return settings.viewWrites !== "refuse" && questions.ask(confirmCall(tool, args), signal);
}

async function callForView(
  name: string,
  args: JsonObject | undefined,
  session: ViewSession,
  signal: AbortSignal,
): Promise<ToolResult> {
  const { bench, call } = session;
  const tool = bench.toolNamed(name);
  if (!tool) throw new BridgeError(ErrorCode.InvalidParams, `Unknown tool: ${name}`);
  if (!tool.forViews) {
    session.report(hiddenTool(name));
    throw new BridgeError(ErrorCode.InvalidParams, `Views may not call ${name}.`);
  }
  if (!tool.readOnly && !(await mayWrite(tool, args, session, signal))) {
    throw new BridgeError(ErrorCode.Declined, "The user did not allow the call.");
  }
  call.note({ kind: "call", name, args });
  const result = await withDeadline(`The call to "${name}"`, session, signal, (limited) =>
    callTool(name, args, bench.settings.outcome, { signal: limited }),
  );
  return session.withinLimit(result);
}

const passedOn = (name: string, params: z.ZodType<JsonObject>): [string, Method] => [
  name,
  method(params, (parsed, session, signal) =>
    withDeadline(name, session, signal, (limited) =>
      ask("mcp", { method: name, params: parsed }, { signal: limited }),
    ),
  ),
];

const page = z.object({ cursor: z.string().optional() });

export const FORWARDED_REQUESTS: Record<string, Method> = {
  "tools/call": method(
    z.object({ name: z.string(), arguments: z.looseObject({}).optional() }),
    (params, session, signal) => callForView(params.name, params.arguments, session, signal),
  ),
  "tools/list": method(page, (_, { bench }) => ({
    tools: bench.catalog?.tools.flatMap((tool) => (tool.forViews ? tool.definition : [])),
  })),
  ...Object.fromEntries([
    passedOn("resources/read", z.object({ uri: z.string() })),
    passedOn("resources/list", page),
    passedOn("resources/templates/list", page),
  ]),
};
