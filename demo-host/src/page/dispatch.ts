import { BridgeError, type JsonRpcMessage } from "@allternit/apps-bridge";
import { ErrorCode } from "@allternit/apps-bridge/constants";
import { z } from "zod";
import type { Method } from "./method.js";
import { NOTIFICATIONS, offers, REQUESTS } from "./methods.js";
import { earlyCall, malformed } from "./problems.js";
import type { ViewSession } from "./view-session.js";

const envelope = z.looseObject({
  jsonrpc: z.literal("2.0"),
  id: z.union([z.string(), z.number()]).optional(),
  method: z.string().optional(),
});
const INVALID_REQUEST = -32600;

const describe = ({ issues }: z.ZodError): string =>
  issues
    .map(({ path, message }) => (path.length ? `${path.join(".")}: ${message}` : message))
    .join("; ");

/** The message, if it is JSON-RPC. If not, the session gets a problem. */
export function parseMessage(data: unknown, session: ViewSession): JsonRpcMessage | undefined {
  const parsed = envelope.safeParse(data);
  if (parsed.success && (parsed.data.method ?? parsed.data.id) !== undefined) return parsed.data;
  const legacy = typeof (data as { type?: unknown } | null)?.type === "string";
  session.report(
    malformed(
      "message",
      `it is not JSON-RPC 2.0.${legacy ? " If the View was written for MCP-UI, set mcpUiCompat." : ""}`,
    ),
  );
  return undefined;
}

function paramsOf(
  { method: name = "", params = {} }: JsonRpcMessage,
  table: Record<string, Method>,
  session: ViewSession,
): unknown {
  if (!Object.hasOwn(table, name)) return undefined;
  const parsed = table[name]!.params.safeParse(params);
  if (parsed.success) return parsed.data;
  session.report(malformed(name, `${describe(parsed.error)}.`));
  throw new BridgeError(ErrorCode.InvalidParams, describe(parsed.error));
}

export async function runRequest(
  request: JsonRpcMessage,
  session: ViewSession,
  signal: AbortSignal,
): Promise<unknown> {
  const name = request.method!;
  if (!session.ready && name !== "ui/initialize" && name !== "ping") {
    session.report(earlyCall(name));
    throw new BridgeError(INVALID_REQUEST, "The handshake is not done.");
  }
  // Checked even where the profile will refuse it, since another host would not.
  const params = paramsOf(request, REQUESTS, session);
  if (!offers(session.profile, name)) {
    if (name.startsWith("ui/"))
      session.call.note({ kind: "note", text: `Refused ${name}: this profile does not have it.` });
    throw new BridgeError(ErrorCode.MethodNotFound, "Method not found");
  }
  return (await REQUESTS[name]!.run(params as never, session, signal)) ?? {};
}

export function runNotification(
  notification: JsonRpcMessage,
  session: ViewSession,
  signal: AbortSignal,
): void {
  const name = notification.method!;
  if (Object.hasOwn(REQUESTS, name))
    return session.report(malformed(name, "it is a request, so it needs an id."));
  try {
    const params = paramsOf(notification, NOTIFICATIONS, session);
    if (params) NOTIFICATIONS[name]!.run(params as never, session, signal);
  } catch (error) {
    // It has been reported, and a notification gets no reply.
    if (!(error instanceof BridgeError)) throw error;
  }
}
