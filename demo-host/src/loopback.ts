import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

export type Route = (
  url: URL,
  request: IncomingMessage,
  response: ServerResponse,
) => void | Promise<void>;

export interface Loopback {
  /** The names that a browser may know it by. The first is the one we hand out. */
  origins: [string, string];
  close: () => Promise<void>;
}

export function send(
  response: ServerResponse,
  status: number,
  type: string,
  body: string,
  policy = "default-src 'none'",
): void {
  response.writeHead(status, {
    "Content-Type": `${type}; charset=utf-8`,
    "Content-Security-Policy": policy,
  });
  response.end(body);
}

/**
 * Serves on 127.0.0.1. A foreign `Host` is DNS rebinding or a tunnel; a foreign `Origin` is another
 * site, or a View. Both are refused.
 */
export async function serveLoopback(port: number, route: Route): Promise<Loopback> {
  const server = createServer();
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (cause) {
    throw new Error(`The demo host cannot listen on port ${port}. Pick another port.`, { cause });
  }
  const bound = (server.address() as AddressInfo).port;
  const origins: Loopback["origins"] = [`http://127.0.0.1:${bound}`, `http://localhost:${bound}`];

  const handle = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const self = `http://${request.headers.host?.toLowerCase()}`;
    const { origin = self } = request.headers;
    response.setHeader("Cache-Control", "no-store").setHeader("X-Content-Type-Options", "nosniff");
    if (origins.includes(self) && origin === self)
      await route(new URL(request.url!, self), request, response);
    else
      send(
        response,
        403,
        "text/plain",
        `The demo host answers only its own page, at ${origins[0]}.`,
      );
  };
  server.on("request", (request, response) => {
    handle(request, response).catch(() =>
      response.headersSent ? response.end() : send(response, 400, "text/plain", "Bad request."),
    );
  });

  return {
    origins,
    // Closing twice is harmless: the callback then only gets an error.
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
