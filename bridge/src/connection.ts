import { Calls, disposedError, type Outgoing } from "./calls.js";
import { BridgeError, ErrorCode } from "./error.js";
import { Handshake } from "./handshake.js";
import { hostStyler } from "./host-styles.js";
import { asObject, sameJson } from "./json.js";
import type { JsonObject, JsonRpcMessage } from "./mcp.js";
import { heightMeasurer } from "./measure.js";
import { followNativeOpenAi } from "./native-openai.js";
import type { HostCapabilities } from "./protocol.js";
import { Responder, TEARDOWN } from "./responder.js";
import { HANDSHAKE_SETTINGS, type Settings } from "./settings.js";
import { watchHeight } from "./sizing.js";
import { Store } from "./store.js";

/** The wire is JSON. This also unwraps what `postMessage` cannot clone, such as reactive proxies. */
function serialize(message: Outgoing): JsonRpcMessage {
  try {
    return JSON.parse(JSON.stringify({ jsonrpc: "2.0", ...message })) as JsonRpcMessage;
  } catch (error) {
    throw new BridgeError(
      ErrorCode.InvalidParams,
      `${message.method ?? "reply"}: send JSON values only. ${String(error)}`,
    );
  }
}

/** A window's one link to its host. Every bridge in the window, of any copy, goes through it. */
export class Connection {
  readonly store = new Store();
  readonly responder = new Responder();
  readonly calls = new Calls((message, wanted) => this.send(message, wanted));
  readonly settings: Settings;
  readonly handshake: Handshake;
  capabilities: HostCapabilities = {};
  viewState: JsonObject | null | undefined;
  readonly #self: Window;
  readonly #measure: () => number;
  #sizing: AbortController | undefined;
  #height: number | undefined;
  #tornDown = false;

  constructor(self: Window) {
    this.#self = self;
    this.#measure = heightMeasurer(self);
    // The parent is saved now: the shim replaces `window.parent` with a facade.
    this.settings = { target: self.parent, appInfo: { name: "View", version: "0" } };
    this.handshake = new Handshake(
      self,
      this.settings,
      (message) => this.#post(serialize(message)),
      (result) => this.#connected(result),
      (error) => this.store.setConnection("error", error.message),
    );
    const applyStyles = hostStyler(self.document);
    this.store.context.listen((context) => {
      if (this.settings.applyHostStyles !== false) applyStyles(context);
      this.#updateSizing();
    });
    self.addEventListener("message", ({ source, data }: MessageEvent<unknown>) => {
      // Never the origin, which may be "null". VS Code stamps events with the current `parent`.
      const fromHost = source === this.settings.target || source === self.parent;
      const message: Partial<JsonRpcMessage> = asObject(data);
      if (fromHost && message.jsonrpc === "2.0") this.#receive(message);
    });
    followNativeOpenAi(self, this.store);
  }

  configure(options: Settings): void {
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    for (const [key, value] of given) {
      if (
        this.handshake.sent &&
        HANDSHAKE_SETTINGS.includes(key) &&
        !sameJson(value, this.settings[key as keyof Settings])
      ) {
        throw new BridgeError(
          ErrorCode.InvalidParams,
          `${key} came after the handshake. Set it before connect() or any call.`,
        );
      }
    }
    Object.assign(this.settings, Object.fromEntries(given));
    this.#updateSizing();
  }

  async send(message: Outgoing, wanted?: () => boolean): Promise<void> {
    if (this.#tornDown) throw disposedError(message.method!);
    const serialized = serialize(message);
    if (!this.handshake.done) await this.handshake.start();
    if (!wanted || wanted()) this.#post(serialized);
  }

  /** A notification has no outcome to report, and a failed handshake shows in the state. */
  notify(method: string, params: object): void {
    this.send({ method, params }).catch((error: BridgeError) => {
      if (error.code === ErrorCode.InvalidParams) reportError(error);
    });
  }

  sendSize(height = this.#measure()): void {
    if (this.settings.passive || !(height >= 0)) return;
    // Never the width: hosts that apply it shrink the View to a strip.
    this.notify("ui/notifications/size-changed", { height: (this.#height = Math.ceil(height)) });
  }

  #post(message: JsonRpcMessage): void {
    this.settings.target!.postMessage(message, "*");
  }

  #connected(result: JsonObject): void {
    const context = asObject(result.hostContext);
    // An older dialect says `capabilities`.
    this.capabilities = asObject(result.hostCapabilities ?? result.capabilities);
    if (this.viewState === undefined) this.viewState = context.viewState as JsonObject | undefined;
    this.store.setContext(context);
    this.store.setConnection("pending");
    this.#updateSizing();
  }

  #updateSizing(): void {
    const { passive, sizing } = this.settings;
    const { displayMode } = this.store.snapshot.context;
    const inline = (displayMode ?? "inline") === "inline";
    if (!this.handshake.done || this.#tornDown || passive || sizing === "manual" || !inline) {
      this.#sizing?.abort();
      this.#sizing = undefined;
    } else if (!this.#sizing) {
      this.#sizing = new AbortController();
      watchHeight(
        this.#self,
        this.#measure,
        (height) => this.sendSize(height),
        this.#sizing.signal,
        this.#height,
      );
    }
  }

  #receive(message: Outgoing): void {
    const { id, method } = message;
    const params = asObject(message.params);
    if (typeof method !== "string") {
      this.calls.answer(message);
      this.handshake.observe(message);
    } else if (typeof id === "string" || typeof id === "number")
      void this.#answer(id, method, params);
    else if (method === "notifications/progress") this.calls.progress(params);
    else if (params === message.params || message.params === undefined) this.#take(method, params);
  }

  #take(method: string, params: JsonObject): void {
    const { store } = this;
    switch (method.split("ui/notifications/")[1]) {
      case "tool-input":
        return store.setInput(params);
      case "tool-input-partial":
        return store.setInput(params, true);
      case "tool-result":
        return store.setResult(params);
      case "tool-cancelled":
        return store.setCancelled(params);
      case "host-context-changed":
        return store.setContext(params);
    }
  }

  async #answer(id: string | number, method: string, params: JsonObject): Promise<void> {
    const ours = this.handshake.sent && !this.settings.passive;
    if (!ours && method !== TEARDOWN) return;
    await this.responder.respond(method, params, (answer) => {
      if (ours) this.#post(serialize({ id, ...answer }));
    });
    // Another client may still be saving through us, so only our own reply ends the connection.
    if (ours && method === TEARDOWN) {
      this.#tornDown = true;
      this.calls.end();
      this.#updateSizing();
    }
  }
}

const CONNECTION = Symbol.for("allternit.connection");

export function connectionOf(self: Window & { [CONNECTION]?: Connection }): Connection {
  return (self[CONNECTION] ??= new Connection(self));
}

// Listening starts on import, to overhear a handshake that another client makes first.
if (typeof document !== "undefined") connectionOf(window);
