import { asObject, sameJson } from "./json.js";
import type { JsonObject, ToolResult } from "./mcp.js";
import type { HostContext, ToolCancelled, ToolInput } from "./protocol.js";
import { resultText, toToolResult } from "./result.js";
import { Signal } from "./signal.js";

export type Status = "connecting" | "pending" | "result" | "error" | "cancelled";

export interface BridgeState<Args = JsonObject, Data = JsonObject> {
  readonly status: Status;
  /** The complete arguments of the tool call that this View shows. */
  readonly input: Args | undefined;
  readonly result: ToolResult<Data> | undefined;
  /** Why the status is `error` or `cancelled`. */
  readonly error: string | undefined;
  readonly context: HostContext;
}

/** `changes` laid over `held`, keeping the identity of every value, or all of it, that is equal. */
function merge<Value extends object>(held: Value, changes: Partial<Value>): Value {
  const changed = Object.entries(changes).filter(
    ([key, value]) => !sameJson(held[key as keyof Value], value),
  );
  return changed.length ? Object.freeze({ ...held, ...Object.fromEntries(changed) }) : held;
}

/** Hosts repeat themselves; listeners hear only of real changes. */
function announce<Value>(signal: Signal<Value>, value: Value): void {
  if (!sameJson(signal.value, value)) signal.set(value);
}

/** Everything the host has told this View. */
export class Store {
  readonly state = new Signal<BridgeState>();
  readonly context = new Signal<HostContext>();
  readonly input = new Signal<ToolInput>();
  readonly partialInput = new Signal<ToolInput>();
  readonly result = new Signal<ToolResult>();
  readonly cancelled = new Signal<ToolCancelled>();
  #resultIsNative = false;

  constructor() {
    this.state.set(
      Object.freeze({
        status: "connecting",
        input: undefined,
        result: undefined,
        error: undefined,
        context: {},
      }),
    );
  }

  get snapshot(): BridgeState {
    return this.state.value!;
  }

  #update(changes: Partial<BridgeState>): void {
    const next = merge(this.snapshot, changes);
    if (next !== this.snapshot) this.state.set(next);
  }

  /** The handshake's outcome. It never hides a result that came first. */
  setConnection(status: Status, error?: string): void {
    if (!this.snapshot.result && !this.cancelled.value) this.#update({ status, error });
  }

  setContext(changes: HostContext): void {
    this.#update({ context: merge(this.snapshot.context, changes) });
    announce(this.context, this.snapshot.context);
  }

  setInput(params: JsonObject, partial?: boolean): void {
    const input = { ...params, arguments: asObject(params.arguments) };
    if (!partial) this.#update({ input: input.arguments });
    announce(partial ? this.partialInput : this.input, input);
  }

  /** `native` marks a result read from `window.openai`, which may repeat the host's own. */
  setResult(params: unknown, native = false): void {
    const held = this.snapshot.result;
    const sent = toToolResult(params);
    const twin =
      held &&
      (native || this.#resultIsNative) &&
      sameJson(held.structuredContent, sent.structuredContent);
    // Each of two twins may have what the other lacks: the text, or `_meta`.
    const result = twin ? (native ? { ...sent, ...held } : { ...held, ...sent }) : sent;
    this.#resultIsNative = twin || native;
    this.#update({
      status: result.isError ? "error" : "result",
      result,
      error: result.isError ? resultText(result) : undefined,
    });
    if (twin) this.result.value = this.snapshot.result;
    else announce(this.result, this.snapshot.result!);
  }

  setCancelled(params: JsonObject): void {
    this.#update({
      status: "cancelled",
      error: typeof params.reason === "string" ? params.reason : undefined,
    });
    announce(this.cancelled, params);
  }
}
