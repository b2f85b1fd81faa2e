import { BridgeError, ErrorCode } from "./error.js";
import { asObject } from "./json.js";
import type { JsonObject, JsonRpcMessage, Progress } from "./mcp.js";

export interface CallOptions {
  signal?: AbortSignal;
  /** Milliseconds without an answer or progress. 60,000 by default; `Infinity` for no deadline. */
  timeout?: number;
  onProgress?: (progress: Progress) => void;
}

export type Outgoing = Omit<JsonRpcMessage, "jsonrpc">;

/** Posts a message once the handshake is done, unless `wanted` says otherwise by then. */
type Send = (message: Outgoing, wanted?: () => boolean) => Promise<void>;

interface Call {
  method: string;
  owner: unknown;
  resolve(result: JsonObject): void;
  reject(error: unknown): void;
  progress(progress: Progress): void;
}

/** Sets our request ids apart from those of any other client in the window. */
export const ID_PREFIX = "allternit-";
const DEFAULT_TIMEOUT_MS = 60_000;
const LONGEST_TIMER_MS = 2 ** 31;

export function hostError(method: string, error: unknown): BridgeError {
  const { code, message, data } = asObject(error);
  return new BridgeError(
    typeof code === "number" ? code : ErrorCode.Declined,
    `${method}: ${typeof message === "string" ? message : "the host refused."}`,
    data,
  );
}

/** Requests in flight. Each one settles: by reply, deadline, abort or disposal. */
export class Calls {
  readonly #pending = new Map<unknown, Call>();
  readonly #send: Send;
  #count = 0;

  constructor(send: Send) {
    this.#send = send;
  }

  start(
    method: string,
    params: object,
    options: CallOptions,
    owner?: unknown,
  ): Promise<JsonObject> {
    const { signal, timeout = DEFAULT_TIMEOUT_MS, onProgress } = options;
    const id = ID_PREFIX + ++this.#count;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      let timer: number | undefined;
      let sent = false;
      const settling =
        <Value>(settle: (value: Value) => void) =>
        (value: Value): void => {
          this.#pending.delete(id);
          clearTimeout(timer);
          signal?.removeEventListener("abort", abort);
          settle(value);
        };
      const fail = settling(reject);
      const cancel = (error: unknown): void => {
        fail(error);
        if (sent) void this.#send({ method: "notifications/cancelled", params: { requestId: id } });
      };
      const abort = (): void => cancel(signal?.reason);
      const extend = (): void => {
        clearTimeout(timer);
        if (timeout >= LONGEST_TIMER_MS) return;
        timer = setTimeout(() => {
          cancel(
            new BridgeError(
              ErrorCode.Timeout,
              `${method}: no answer in ${timeout} ms. Pass a longer timeout.`,
            ),
          );
        }, timeout);
      };

      this.#pending.set(id, {
        method,
        owner,
        resolve: settling(resolve),
        reject: fail,
        progress(progress) {
          extend();
          onProgress?.(progress);
        },
      });
      if (method === "tools/call" || onProgress) {
        params = {
          ...params,
          _meta: { ...asObject((params as JsonObject)._meta), progressToken: id },
        };
      }
      this.#send({ id, method, params }, () => (sent = this.#pending.has(id))).catch(fail);
      signal?.addEventListener("abort", abort);
      extend();
    });
  }

  answer({ id, result, error }: Outgoing): void {
    const call = this.#pending.get(id);
    if (!call) return;
    const value = asObject(result);
    // Hosts refuse a `ui/` request in three ways. A tool's `isError` is a result like any other.
    const refused = call.method.startsWith("ui/") && (value.isError || value.status === "error");
    if (error || refused) call.reject(hostError(call.method, error ?? value));
    else call.resolve(value);
  }

  progress({ progressToken, ...progress }: JsonObject): void {
    this.#pending.get(progressToken)?.progress(progress as object as Progress);
  }

  /** Rejects the calls of one owner, or all of them. */
  end(owner?: unknown): void {
    for (const call of this.#pending.values()) {
      if (!owner || call.owner === owner) call.reject(disposedError(call.method));
    }
  }
}

export function disposedError(method: string): BridgeError {
  return new BridgeError(ErrorCode.Disposed, `${method}: the bridge was disposed of or torn down.`);
}
