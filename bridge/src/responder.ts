import type { Message } from "./calls.js";
import { BridgeError, failure, INTERNAL, METHOD_NOT_FOUND } from "./error.js";
import { toWire } from "./json.js";
import type { JsonObject } from "./mcp.js";

export const TEARDOWN = "ui/resource-teardown";

/** Allternit waits one second for the reply. */
const TEARDOWN_LIMIT_MS = 800;

/** A handler of one of the host's requests. It is in force until `signal` aborts. */
export type Handler = [
  method: string,
  handle: (params: JsonObject) => unknown,
  signal: AbortSignal,
];

/** Works out the answer to a request. Teardown runs all its handlers; otherwise the newest counts. */
export const respond = async (
  handlers: Set<Handler>,
  method: string,
  params: JsonObject,
): Promise<Message> => {
  const calls = [...handlers]
    .filter(([name, , signal]) => name === method && !signal.aborted)
    .map(
      ([, handle]) =>
        async () =>
          handle(params),
    );
  if (method === TEARDOWN) {
    await new Promise((resolve) => {
      setTimeout(resolve, TEARDOWN_LIMIT_MS);
      void Promise.all(calls.map((call) => call().catch(reportError))).then(resolve);
    });
  }
  try {
    if (method === TEARDOWN || method === "ping") return { result: {} };
    if (!calls.length) throw failure(METHOD_NOT_FOUND, method, "not in this View.");
    // A result that is not JSON must fail here, where the host still gets an answer.
    return toWire({ result: (await calls.pop()!()) ?? {} }) as Message;
  } catch (error) {
    return {
      error: { code: error instanceof BridgeError ? error.code : INTERNAL, message: String(error) },
    };
  }
};
