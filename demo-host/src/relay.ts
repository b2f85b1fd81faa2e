import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import type { RelayLine, RelayMethods } from "./api.js";
import { send } from "./loopback.js";
import type { Upstream } from "./upstream.js";

type RelayRequest = {
  [Name in keyof RelayMethods]: { name: Name; params: RelayMethods[Name]["params"] };
}[keyof RelayMethods];

const MAX_BODY_BYTES = 8 * 1024 * 1024;

/** Answers one request of the page. Closing the request cancels the work. */
export async function relay(
  upstream: Upstream,
  proxyUrl: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  // No form or simple cross-site request can have this type.
  if (request.headers["content-type"] !== "application/json")
    return send(response, 415, "text/plain", "Send JSON.");
  if (!(Number(request.headers["content-length"]) <= MAX_BODY_BYTES)) {
    return send(
      response,
      413,
      "text/plain",
      `The request is over the limit of ${MAX_BODY_BYTES} bytes.`,
    );
  }
  const call = (await json(request)) as RelayRequest;
  const gone = new AbortController();
  response.on("close", () => response.writableEnded || gone.abort());
  response.writeHead(200, { "Content-Type": "application/x-ndjson" });
  const write = (line: RelayLine): void => void response.write(`${JSON.stringify(line)}\n`);

  const answer = (): Promise<unknown> => {
    if (call.name === "catalog") return upstream.catalog(proxyUrl);
    if (call.name === "view") return upstream.view(call.params.uri);
    const options = {
      signal: gone.signal,
      onprogress: (progress: { progress: number }) => write({ progress }),
    };
    return upstream.forward(call.params.method, call.params.params, options);
  };
  await answer().then(
    (result) => write({ result }),
    ({ code, message }: Error & { code: number }) => write({ error: { code, message } }),
  );
  response.end();
}
