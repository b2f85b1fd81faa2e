import type {
  AppShape,
  CallParameters,
  ToolArgs,
  ToolData,
  ToolName,
  UntypedApp,
} from "./app-types.js";
import { disposedError, type CallOptions } from "./calls.js";
import { connectionOf, type Connection } from "./connection.js";
import { BridgeError, ErrorCode } from "./error.js";
import type { ContentBlock, JsonObject, LogLevel, ResourceContents, ToolResult } from "./mcp.js";
import { pageParsed } from "./parsed.js";
import type {
  DisplayMode,
  Download,
  HostCapabilities,
  HostContext,
  HostRequests,
  MethodOf,
  ModelContext,
  ParamsOf,
  ResultOf,
  ToolCancelled,
  ToolInput,
  ViewNotifications,
  ViewRequests,
} from "./protocol.js";
import type { RequestHandler, TeardownHandler } from "./responder.js";
import { toToolResult } from "./result.js";
import type { BridgeOptions } from "./settings.js";
import type { Listener, Signal, Unsubscribe } from "./signal.js";
import type { BridgeState } from "./store.js";

/**
 * A View's client for its MCP Apps host.
 *
 * `App` is `typeof app`, from `import type app from "./server.js"`; it types `callTool`. `Shown`
 * names the tool whose call this View shows, and types the input and the result.
 */
export class AppsBridge<
  App extends AppShape = UntypedApp,
  Shown extends ToolName<App> = ToolName<App>,
> {
  readonly #connection: Connection;
  readonly #timeout: number | undefined;
  readonly #cleanups = new Set<Unsubscribe>();
  #disposed = false;

  /** Connects by itself once the page is parsed; `connect()` or any call does so at once. */
  constructor(options: BridgeOptions = {}) {
    const { self = window } = options;
    this.#timeout = options.timeout;
    this.#connection = connectionOf(self);
    this.#connection.configure(options);
    // A failure shows in `state`.
    pageParsed(self)
      .then(() => this.connect())
      .catch(() => {});
  }

  /** An immutable snapshot. Its identity changes only when something in it does. */
  get state(): BridgeState<ToolArgs<App, Shown>, ToolData<App, Shown>> {
    return this.#connection.store.snapshot as typeof this.state;
  }

  get hostContext(): HostContext {
    return this.state.context;
  }

  get hostCapabilities(): HostCapabilities {
    return this.#connection.capabilities;
  }

  /** Whether another client in this window owns the handshake. */
  get passive(): boolean {
    return !!this.#connection.settings.passive;
  }

  /** What `setViewState` last saved, in this page or before the chat was reopened. */
  get viewState(): JsonObject | null {
    return this.#connection.viewState ?? null;
  }

  /** Calls `listener` now and on each change of `state`. Bound, for `useSyncExternalStore`. */
  readonly subscribe = (listener: Listener<this["state"]>): Unsubscribe =>
    this.#listen(this.#connection.store.state, listener);

  connect(): Promise<HostContext> {
    return this.#wait("connect", (resolve, reject) => {
      this.#connection.handshake.start().then(() => resolve(this.hostContext), reject);
    });
  }

  /** The tool result, also one with `isError`. Rejects if the call is cancelled first. */
  firstResult(): Promise<ToolResult<ToolData<App, Shown>>> {
    let unsubscribe: Unsubscribe | undefined;
    return this.#wait<ToolResult<ToolData<App, Shown>>>("firstResult", (resolve, reject) => {
      unsubscribe = this.subscribe(({ status, result, error }) => {
        if (result) resolve(result);
        else if (status === "cancelled")
          reject(new BridgeError(ErrorCode.Cancelled, `firstResult: cancelled. ${error ?? ""}`));
      });
      this.onTeardown(() => reject(disposedError("firstResult")));
      this.connect().catch(reject);
    }).finally(unsubscribe);
  }

  onToolInput(listener: Listener<ToolInput<ToolArgs<App, Shown>>>): Unsubscribe {
    return this.#listen(this.#connection.store.input, listener);
  }

  /** The arguments so far, while the model is still writing them. */
  onToolInputPartial(listener: Listener<ToolInput<Partial<ToolArgs<App, Shown>>>>): Unsubscribe {
    return this.#listen(this.#connection.store.partialInput, listener);
  }

  onToolResult(listener: Listener<ToolResult<ToolData<App, Shown>>>): Unsubscribe {
    return this.#listen(this.#connection.store.result, listener);
  }

  onToolCancelled(listener: Listener<ToolCancelled>): Unsubscribe {
    return this.#listen(this.#connection.store.cancelled, listener);
  }

  /** `listener` gets the whole context, with each change merged in. */
  onHostContextChanged(listener: Listener<HostContext>): Unsubscribe {
    return this.#listen(this.#connection.store.context, listener);
  }

  /** `handler` has 800 ms, and may still make calls. Not every host gives this notice. */
  onTeardown(handler: TeardownHandler): Unsubscribe {
    const { onTeardown } = this.#connection.responder;
    onTeardown.add(handler);
    return this.#own(() => onTeardown.delete(handler));
  }

  /** Answers a request from the host. A later handler for the same method replaces this one. */
  onRequest<Method extends MethodOf<HostRequests>>(
    method: Method,
    handler: (
      params: ParamsOf<HostRequests, Method>,
    ) => ResultOf<HostRequests, Method> | Promise<ResultOf<HostRequests, Method>>,
  ): Unsubscribe {
    if (method === "tools/list") this.#connection.configure({ tools: { listChanged: true } });
    const { handlers } = this.#connection.responder;
    handlers.set(method, handler as RequestHandler);
    return this.#own(() => handlers.get(method) === handler && handlers.delete(method));
  }

  /** Resolves with the result, also when `isError`. A call is never retried. */
  async callTool<Name extends ToolName<App>>(
    name: Name,
    ...[args, options]: CallParameters<ToolArgs<App, Name>, CallOptions>
  ): Promise<ToolResult<ToolData<App, Name>>> {
    if (typeof name !== "string")
      throw new BridgeError(ErrorCode.InvalidParams, "callTool: pass (name, args).");
    const result = await this.request(
      "tools/call",
      { name, arguments: (args ?? {}) as JsonObject },
      options,
    );
    return toToolResult(result) as ToolResult<ToolData<App, Name>>;
  }

  readResource(uri: string): Promise<{ contents: ResourceContents[] }> {
    return this.request("resources/read", { uri });
  }

  log(level: LogLevel, data: unknown): void {
    // JSON would turn an Error into `{}`.
    this.notify("notifications/message", {
      level,
      data: data instanceof Error ? String(data) : (data ?? null),
    });
  }

  async openLink(url: string): Promise<void> {
    await this.request("ui/open-link", { url });
  }

  /** Adds a message to the conversation, as the user. */
  async sendMessage(message: string | ContentBlock | ContentBlock[]): Promise<void> {
    const content =
      typeof message === "string" ? [{ type: "text" as const, text: message }] : [message].flat();
    await this.request("ui/message", { role: "user", content });
  }

  /** Replaces what the model knows of this View. */
  async updateModelContext(context: ModelContext): Promise<void> {
    await this.request("ui/update-model-context", context);
  }

  /** Resolves with the mode that the host granted, which may be another. */
  async requestDisplayMode(mode: DisplayMode): Promise<DisplayMode> {
    const granted = await this.request("ui/request-display-mode", { mode });
    if (granted.mode) this.#connection.store.setContext({ displayMode: granted.mode });
    return this.hostContext.displayMode ?? "inline";
  }

  async downloadFile(contents: Download | Download[]): Promise<void> {
    await this.request("ui/download-file", { contents: [contents].flat() });
  }

  /** Asks the host to close this View. */
  requestTeardown(): void {
    this.notify("ui/notifications/request-teardown");
  }

  /** Replaces `viewState` at once, and saves it in the host if that can store it. */
  async setViewState(state: JsonObject | null): Promise<void> {
    const connection = this.#connection;
    connection.viewState = state;
    // With no host, memory is all there is.
    if (!connection.handshake.done) await this.connect().catch(() => {});
    const storage = connection.capabilities.viewState;
    if (storage && !storage.readOnly) await this.request("ui/set-view-state", { state });
  }

  /** Reports `height`, or else the page's measured height. */
  sendSize(height?: number): void {
    if (!this.#disposed) this.#connection.sendSize(height);
  }

  request<Method extends MethodOf<ViewRequests>>(
    method: Method,
    ...[params, options]: CallParameters<ParamsOf<ViewRequests, Method>, CallOptions>
  ): Promise<ResultOf<ViewRequests, Method>> {
    if (this.#disposed) return Promise.reject(disposedError(method));
    const timeout = options?.timeout ?? this.#timeout;
    const reply = this.#connection.calls.start(method, params ?? {}, { ...options, timeout }, this);
    return reply as Promise<ResultOf<ViewRequests, Method>>;
  }

  notify<Method extends MethodOf<ViewNotifications>>(
    method: Method,
    params?: ParamsOf<ViewNotifications, Method>,
  ): void {
    if (!this.#disposed) this.#connection.notify(method, params ?? {});
  }

  /** Ends this instance's listeners and calls. The window's connection lives on. */
  dispose(): void {
    this.#disposed = true;
    for (const cleanup of this.#cleanups) cleanup();
    this.#connection.calls.end(this);
  }

  #own(cleanup: () => unknown): Unsubscribe {
    const once = (): void => {
      if (this.#cleanups.delete(once)) cleanup();
    };
    this.#cleanups.add(once);
    if (this.#disposed) once();
    return once;
  }

  /** The wire is untyped; `App` is the caller's word for what it carries. */
  #listen<Value>(signal: Signal<Value>, listener: Listener<never>): Unsubscribe {
    return this.#disposed ? () => {} : this.#own(signal.listen(listener as Listener<Value>));
  }

  /** A promise that disposal also settles. */
  #wait<Value>(
    name: string,
    run: (resolve: Listener<Value>, reject: Listener<unknown>) => void,
  ): Promise<Value> {
    let release: Unsubscribe | undefined;
    return new Promise<Value>((resolve, reject) => {
      release = this.#own(() => reject(disposedError(name)));
      if (!this.#disposed) run(resolve, reject);
    }).finally(release);
  }
}
