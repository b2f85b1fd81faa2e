import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

export async function serve(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  return {
    port,
    url: `http://127.0.0.1:${port}`,
    close: () => server.close().closeAllConnections(),
  };
}

export interface Posted {
  path: string;
  headers: Record<string, unknown>;
  body: Record<string, unknown>;
}

export type Answer = [status: number, body?: unknown, headers?: Record<string, string>];

/** Answers JSON with JSON, and keeps what it was sent. */
export async function standIn(answer: (request: Posted) => Answer | Promise<Answer>) {
  const requests: Posted[] = [];
  const server = await serve((request, response) => {
    if (request.method !== "POST") return void response.writeHead(405).end();
    void json(request).then(async (body) => {
      const posted = { path: request.url!, headers: request.headers, body: body as Posted["body"] };
      requests.push(posted);
      const [status, value, headers] = await answer(posted);
      response.writeHead(status, { "content-type": "application/json", ...headers });
      response.end(JSON.stringify(value));
    });
  });
  return { ...server, requests };
}
