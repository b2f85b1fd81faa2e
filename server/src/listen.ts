import { once } from "node:events";
import { createServer } from "node:http";
import { isIPv6, type AddressInfo } from "node:net";
import type { App } from "./app.js";
import { closeOnTerminate, createWork, GRACE_MS } from "./shutdown.js";

export interface ListenOptions {
  /** 0 picks a free port. @default 3000 */
  port?: number;
  /** `0.0.0.0` accepts connections from other machines. @default "127.0.0.1" */
  host?: string;
  /** How long `close()` and SIGTERM wait for running handlers. @default 25_000 */
  graceMs?: number;
  /** The `versioned` of every View that does not state its own. @default true */
  versioned?: boolean;
}

export interface Listener {
  /** The MCP URL. */
  readonly url: string;
  readonly port: number;
  /** Stops accepting requests, and resolves when the running ones have finished. */
  close: () => Promise<void>;
  /** Serves `app` from the next request on. Running calls finish on the old one. */
  replace: (app: App) => void;
}

/** Longer than the 60 s that load balancers keep a connection, so that they hang up first. */
const KEEP_ALIVE_MS = 65_000;

const WILDCARD_HOSTS: Record<string, string> = { "0.0.0.0": "127.0.0.1", "::": "::1" };

/** Serves an app over HTTP in Node, until `close()` or SIGTERM. */
export async function listen(app: App, options: ListenOptions = {}): Promise<Listener> {
  // An empty host, as from an unset variable, would make Node bind every interface.
  const host = options.host || "127.0.0.1";
  const { port: wanted = 3000, graceMs = GRACE_MS, versioned } = options;
  const work = createWork();
  const serving = { versioned, waitUntil: work.add };
  let handler = app.createHandler(serving);
  let running = 0;

  // Loaded here, since a command that only inspects an app should not wait for it.
  const { toNodeHandler } = await import("@modelcontextprotocol/node");
  const respond = toNodeHandler({ fetch: (request) => handler.fetch(request) });
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    running++;
    response.once("close", () => {
      running--;
      if (!server.listening) hangUp();
    });
    void respond(request, response);
  });
  // Node does not count a connection that has sent nothing yet as idle.
  const hangUp = () => (running ? server.closeIdleConnections() : server.closeAllConnections());
  try {
    await once(server.listen(wanted, host), "listening");
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE") throw cause;
    const message = `Port ${wanted} is already in use. Stop what is using it, or pick another port.`;
    throw Object.assign(new Error(message, { cause }), { code });
  }

  const close = closeOnTerminate(async () => {
    const closed = once(server.close(), "close");
    hangUp();
    // A handler may outlive its response: its caller can have left.
    await work.finished(graceMs, closed);
    server.closeAllConnections();
    await Promise.all([closed, handler.close()]);
  });

  const { port } = server.address() as AddressInfo;
  const address = WILDCARD_HOSTS[host] ?? host;
  return {
    port,
    get url() {
      return `http://${isIPv6(address) ? `[${address}]` : address}:${port}${app.path}`;
    },
    close,
    replace(next) {
      handler = next.createHandler(serving);
      app = next;
    },
  };
}
