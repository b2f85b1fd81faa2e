import {
  PROTOCOL_VERSION,
  type DisplayMode,
  type HostContext,
  type InitializeResult,
  type JsonRpcMessage,
  type ToolResult,
} from "@allternit/apps-bridge";
import type { Finding } from "@allternit/look-packs";
import type { MonitorReport, PreparedView } from "../api.js";
import { DEADLINES, PROFILES, type Profile } from "../profiles.js";
import type { Call } from "./call.js";
import { deliver } from "./delivery.js";
import { parseMessage, runNotification, runRequest } from "./dispatch.js";
import { hostCapabilities, hostContext } from "./host-context.js";
import { lookOverride } from "./look-override.js";
import * as problems from "./problems.js";
import { SizeGuard } from "./size-guard.js";
import { sleep } from "./sleep.js";
import { ViewFrame } from "./view-frame.js";
import type { Workbench } from "./workbench.js";

/** After the View has loaded, this long without a handshake is worth telling. */
const PATIENCE_MS = 3000;
const TEARDOWN_ID = "teardown";

/** The host's side of one mounted View. */
export class ViewSession {
  readonly bench: Workbench;
  readonly call: Call;
  readonly profile: Profile;
  readonly frame: ViewFrame;
  readonly view: PreparedView;
  /** Whether the host mounted this in place of an earlier View, without being asked to. */
  readonly repainted: boolean;
  /** Resolves once the View has its call's ending, or cannot get it. */
  readonly settled: Promise<void>;
  ready = false;
  displayMode: DisplayMode = "inline";
  context: HostContext = {};
  readonly #mountedAt = performance.now();
  readonly #closed = new AbortController();
  readonly #running = new Map<unknown, AbortController>();
  readonly #sizes: SizeGuard;
  #settle!: () => void;
  #viewModes: DisplayMode[] | undefined;
  #asked = false;
  #answered = false;
  #lookCss = "";
  #onTeardownReply: (() => void) | undefined;

  constructor(call: Call, view: PreparedView, repainted: boolean) {
    this.bench = call.bench;
    this.call = call;
    this.view = view;
    this.repainted = repainted;
    this.profile = PROFILES[this.bench.settings.profile];
    this.settled = new Promise((resolve) => (this.#settle = resolve));
    this.frame = new ViewFrame(this.bench.catalog!.proxyUrl, view, this.bench.settings, {
      message: (data) => this.#receive(data),
      monitor: (report) => this.#observe(report),
    });
    this.#sizes = new SizeGuard(
      (height) => call.stage.style.setProperty("--view-height", `${height}px`),
      () => this.report(problems.sizeLoop()),
    );
    this.#expectHandshakeWithin(DEADLINES.handshake);
  }

  /** Whether the user has clicked or tabbed into the View. */
  get touched(): boolean {
    return document.activeElement === this.frame.element && navigator.userActivation.isActive;
  }

  get displayModes(): DisplayMode[] {
    return this.profile.displayModes.filter(
      (mode) => mode === "inline" || (this.#viewModes?.includes(mode) ?? true),
    );
  }

  report(problem: Finding): void {
    this.call.report(problem);
  }

  notify(name: string, params: object): void {
    this.#send({ jsonrpc: "2.0", method: `ui/notifications/${name}`, params });
  }

  initialize(viewModes: DisplayMode[] | undefined): InitializeResult {
    this.#answered = true;
    this.#viewModes = viewModes;
    this.context = this.#currentContext();
    this.#showLookPack();
    return {
      protocolVersion: PROTOCOL_VERSION,
      hostInfo: { name: "Allternit demo host", version: "0.1.0" },
      hostCapabilities: hostCapabilities(this.bench.settings, this.view.csp),
      hostContext: this.context,
    };
  }

  initialized(): void {
    if (!this.#answered) return this.report(problems.earlyCall("ui/notifications/initialized"));
    if (this.ready) return;
    if (performance.now() - this.#mountedAt > DEADLINES.handshake)
      return this.report(problems.deadlinePassed("The handshake", DEADLINES.handshake));
    this.ready = true;
    this.call.withdraw(problems.NO_HANDSHAKE);
    this.frame.element.classList.remove("waiting");
    this.refresh();
    void deliver(this).then(this.#settle);
  }

  /** Tells the View of whatever has changed in the settings or the layout. */
  refresh(): void {
    if (!this.ready) return;
    const next = this.#currentContext();
    const changes = Object.entries(next).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(this.context[key]),
    );
    this.context = next;
    if (changes.length) this.notify("host-context-changed", Object.fromEntries(changes));
    this.#showLookPack();
  }

  setDisplayMode(mode: DisplayMode): DisplayMode {
    if (this.displayModes.includes(mode)) this.displayMode = mode;
    this.bench.changed();
    return this.displayMode;
  }

  resize(height: number): void {
    if (this.displayMode === "inline" && this.call.session === this)
      this.#sizes.report(Math.ceil(height));
  }

  cancel(requestId: unknown): void {
    this.#running.get(requestId)?.abort();
  }

  /** Past the limit, Allternit passes on only a result's text. */
  withinLimit(result: ToolResult): ToolResult {
    const { size } = new Blob([JSON.stringify(result)]);
    const limit = this.bench.catalog!.resultBytes;
    if (size <= limit) return result;
    this.report(problems.resultTooLarge(size, limit));
    return {
      content: result.content.filter(({ type }) => type === "text"),
      isError: result.isError,
    };
  }

  /** Gives the View notice, and waits for its reply or the deadline. The frame stays till then. */
  async close(): Promise<void> {
    this.frame.element.classList.remove("current");
    if (this.ready) {
      this.#send({ jsonrpc: "2.0", id: TEARDOWN_ID, method: "ui/resource-teardown", params: {} });
      const reply = new Promise<boolean>(
        (resolve) => (this.#onTeardownReply = () => resolve(true)),
      );
      if (!(await Promise.race([reply, sleep(DEADLINES.teardown)])))
        this.report(problems.noTeardownReply());
    }
    this.#closed.abort();
    this.#settle();
  }

  #currentContext(): HostContext {
    return hostContext(
      this.bench.settings,
      this.call.tool.definition,
      this.displayMode,
      this.call.stage,
    );
  }

  #showLookPack(): void {
    const css = lookOverride(this.view.html!, this.bench.settings.lookPack);
    if (css !== this.#lookCss) this.frame.post({ demoHostCss: (this.#lookCss = css) });
  }

  #expectHandshakeWithin(ms: number): void {
    setTimeout(() => {
      if (this.ready || this.#closed.signal.aborted) return;
      this.report(problems.noHandshake(this.#asked));
      this.#settle();
    }, ms);
  }

  #observe(report: MonitorReport): void {
    if (report.kind === "loaded") this.#expectHandshakeWithin(PATIENCE_MS);
    if (report.kind === "error") this.report(problems.uncaught(String(report.message)));
    if (report.kind === "element") this.report(problems.elementError(report.tag, report.message));
    if (report.kind === "violation")
      this.report(problems.violation(report.directive, report.blocked));
  }

  #send(message: JsonRpcMessage): void {
    if (this.#closed.signal.aborted) return;
    // As on any real wire, `undefined` does not survive.
    const json = JSON.parse(JSON.stringify(message)) as JsonRpcMessage;
    this.bench.log.add("to-view", json, this, performance.now() - this.#mountedAt);
    this.frame.post(json);
  }

  #receive(data: unknown): void {
    this.bench.log.add("to-host", data, this, performance.now() - this.#mountedAt);
    const message = parseMessage(data, this);
    if (!message) return;
    if (message.method === undefined) {
      if (message.id === TEARDOWN_ID) this.#onTeardownReply?.();
    } else if (message.id === undefined) runNotification(message, this, this.#closed.signal);
    else void this.#answer(message);
  }

  async #answer(request: JsonRpcMessage): Promise<void> {
    const { id } = request;
    if (request.method === "ui/initialize" && !this.#asked) {
      this.#asked = true;
      if (this.bench.settings.loseInitialize) return;
    }
    const cancelled = new AbortController();
    this.#running.set(id, cancelled);
    const answer = await runRequest(
      request,
      this,
      AbortSignal.any([cancelled.signal, this.#closed.signal]),
    ).then(
      (result) => ({ result }),
      ({ code = -32603, message }: { code?: number; message: string }) => ({
        error: { code, message },
      }),
    );
    this.#running.delete(id);
    if (!cancelled.signal.aborted) this.#send({ jsonrpc: "2.0", id, ...answer });
  }
}
