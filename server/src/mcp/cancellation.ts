import type { Server } from "@modelcontextprotocol/server";

/**
 * Before 2026-07-28 a client cancels with a second request that names the first by its id, and ids
 * are unique only within one client. So `initialize` hands out a random session id. No replica
 * checks it and nothing outlives a call under it: it only keeps clients' request ids apart.
 */
export const SESSION_HEADER = "mcp-session-id";

/** The per-request servers that are busy with a call, by session and request id. */
export type RunningCalls = Map<string, Server>;

/** Lets `server` cancel the session's calls on other servers, and them cancel its `callId`. */
export function routeCancellation(
  server: Server,
  running: RunningCalls,
  session: string,
  callId: unknown,
): void {
  const keyOf = (id: unknown): string => JSON.stringify([session, id]);
  // Closing a server aborts its handler's signal and ends its response.
  server.setNotificationHandler("notifications/cancelled", ({ params }) =>
    running.get(keyOf(params.requestId))?.close(),
  );
  if (callId === undefined) return;
  running.set(keyOf(callId), server);
  server.onclose = () => running.delete(keyOf(callId));
}
