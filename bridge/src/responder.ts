import type { Outgoing } from "./calls.js";
import { BridgeError, ErrorCode } from "./error.js";
import { asObject } from "./json.js";
import type { JsonObject } from "./mcp.js";

export type RequestHandler = (params: JsonObject) => unknown;
export type TeardownHandler = (params: JsonObject) => unknown;

/** Allternit waits one second for the reply. */
const TEARDOWN_LIMIT_MS = 800;
export const TEARDOWN = "ui/resource-teardown";

/** Works out the answers to the host's requests. */
export class Responder {
  readonly onTeardown = new Set<TeardownHandler>();
  readonly handlers = new Map<string, RequestHandler>([
    ["ping", () => {}],
    [TEARDOWN, (params) => (this.#teardown ??= this.#tearDown(params))],
  ]);
  #teardown: Promise<void> | undefined;

  #tearDown(params: JsonObject): Promise<void> {
    const running = [...this.onTeardown].map((handler) =>
      Promise.resolve(params).then(handler).catch(reportError),
    );
    return new Promise((resolve) => {
      setTimeout(resolve, TEARDOWN_LIMIT_MS);
      void Promise.all(running).then(() => resolve());
    });
  }

  /** `reply` may throw, for a result that is not JSON. The host then gets that error. */
  async respond(
    method: string,
    params: JsonObject,
    reply: (answer: Outgoing) => void,
  ): Promise<void> {
    try {
      const handler = this.handlers.get(method);
      if (!handler)
        throw new BridgeError(ErrorCode.MethodNotFound, `${method}: this View has no handler.`);
      reply({ result: (await handler(params)) ?? {} });
    } catch (error) {
      const known = error instanceof BridgeError;
      if (!known) reportError(error);
      const { message = `${method} failed.` } = asObject(error) as Partial<Error>;
      reply({ error: { code: known ? error.code : ErrorCode.Internal, message } });
    }
  }
}
