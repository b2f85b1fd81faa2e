import type { Message } from "./calls.js";
import { BridgeError, refusal, INTERNAL, METHOD_NOT_FOUND } from "./error.js";
import { toWire } from "./json.js";
import type { JsonObject } from "./mcp.js";

export const TEARDOWN = "ui/resource-teardown";

/** Allternit waits one second for the reply. */
const TEARDOWN_LIMIT_MS = 800;

export type Handler = (params: JsonObject) => unknown;

/**
 * Works out the answer to a request. Teardown runs all its handlers; otherwise the newest counts.
 * Each listener of `handlers` adds one to the event's list, so a signal is enough to remove it.
 */
export const respond = async (
  handlers: EventTarget,
  method: string,
  params: JsonObject,
): Promise<Message> => {
  const detail: Handler[] = [];
  handlers.dispatchEvent(new CustomEvent(method, { detail }));
  if (method === TEARDOWN) {
    await new Promise((resolve) => {
      setTimeout(resolve, TEARDOWN_LIMIT_MS);
      void Promise.all(
        detail.map((handle) => Promise.resolve(params).then(handle).catch(reportError)),
      ).then(resolve);
    });
  }
  try {
    if (method === TEARDOWN || method === "ping") return { result: {} };
    const handle = detail.pop();
    if (!handle) throw refusal(method, { code: METHOD_NOT_FOUND });
    // A result that is not JSON must fail here, where the host still gets an answer.
    return toWire({ result: (await handle(params)) ?? {} }) as Message;
  } catch (error) {
    return {
      error: { code: error instanceof BridgeError ? error.code : INTERNAL, message: String(error) },
    };
  }
};
