import {
  resultData,
  type AppsBridge,
  type BridgeState,
  type JsonObject,
  type ToolResult,
} from "@allternit/apps-bridge";
import { sameJson } from "@allternit/apps-bridge/json";
import { stateContent } from "../base/content.js";
import { isRecord, read } from "../base/fields.js";
import { Observable } from "../calls/observable.js";
import type { OwnCalls } from "../calls/own-calls.js";
import { Query } from "../calls/query.js";
import { followHost } from "../kit/follow-host.js";
import { kitStrings } from "../kit/strings.js";
import { RELOAD, WROTE, type Saved } from "./saved.js";
import type { ShownResult } from "./types.js";

/** The call that a View shows: the model's at first, and then whichever reload is the latest. */
export class Shown extends Observable<Partial<ShownResult>> {
  readonly query: Query;
  readonly #bridge: AppsBridge;
  readonly #saved: Saved;
  #hosts: BridgeState;
  /** The model's latest result, once one has been taken. */
  #taken: ToolResult | undefined;
  /** Whether the model has made another call since the one that the View was opened with. */
  #movedOn = false;
  /** The tool of the latest reload, if there has been one since the model's call. */
  #tool: string | undefined;

  constructor(bridge: AppsBridge, calls: OwnCalls, saved: Saved) {
    super({});
    this.#bridge = bridge;
    this.#saved = saved;
    this.#hosts = bridge.state;
    this.query = new Query((args, options) => calls.call(this.#tool!, args, options));
    let held = this.query.state.pages;
    this.query.subscribe(() => {
      const { args, pages } = this.query.state;
      // Only a reload that succeeds brings other pages.
      if (this.#tool && pages !== held) this.#save(RELOAD, { tool: this.#tool, args });
      held = pages;
      this.set(this.#describe());
    });

    // A component may call a tool as it mounts. The first result is the model's all the same.
    bridge.subscribe((state) => {
      if (!this.#taken) this.#take(state);
    });
    followHost(bridge, calls, (state) => this.#take(state));
  }

  /** The arguments that the shown result answers. A reload may start before the host sends any. */
  get input(): JsonObject | undefined {
    return this.query.state.args ?? this.#hosts.input;
  }

  async reload(tool: string, args = this.query.wanted ?? this.input): Promise<void> {
    const known = this.#bridge.hostContext.toolInfo?.tool;
    if (known?.name === tool && known.annotations?.readOnlyHint === false)
      this.query.refuse(`${tool} is not read-only, so it is not reloaded. Call it with useTool.`);
    else if (!args) this.query.refuse(kitStrings.noArguments);
    else {
      this.#tool = tool;
      await this.query.load(args);
    }
  }

  /** Called as a write begins, since the chat may be closed before it ends. */
  noteWrite(): void {
    this.#save(WROTE, true);
  }

  #save(key: string, value: unknown): void {
    if (!sameJson(this.#saved.read(key), value)) this.#saved.write(key, value);
  }

  #take(state: BridgeState): void {
    const before = this.#taken;
    this.#hosts = state;
    this.#taken = state.result;
    if (before && before !== state.result) {
      this.#movedOn = true;
      this.#tool = undefined;
      for (const key of [WROTE, RELOAD]) this.#save(key, undefined);
    }
    // A reload is newer than the model's call, whichever of them is answered first.
    if (this.#tool) return this.set(this.#describe());
    this.query.receive(state.input, ...(state.status === "result" ? [state.result!] : []));
    if (state.status === "result" && !this.#movedOn) this.#catchUp();
  }

  /** Whether the View was left past the host's result, whatever this page has saved since. */
  get #leftOutdated(): boolean {
    const { viewState } = this.#bridge.hostContext;
    return !!(viewState?.[RELOAD] || viewState?.[WROTE]);
  }

  /** Brings back what the View showed last, if a call that is known to be read-only can. */
  #catchUp(): void {
    if (!this.#leftOutdated) return;
    const { viewState, toolInfo } = this.#bridge.hostContext;
    const last = viewState?.[RELOAD];
    this.query.invalidate();
    const known = toolInfo?.tool;
    const tool = read(last, "tool") ?? (known?.annotations?.readOnlyHint && known.name);
    // The model's arguments are no stand-in for those of a reload that had no room.
    const args = last ? read(last, "args") : this.input;
    if (typeof tool === "string" && isRecord(args)) void this.reload(tool, args as JsonObject);
  }

  #describe(): ShownResult {
    const { pages, fetching, progress, error, stale } = this.query.state;
    const hosts = this.#hosts;
    const result = pages[0] ?? (hosts.status === "result" ? hosts.result : undefined);
    const { status, message } = stateContent(
      result
        ? { ...hosts, status: "result", result }
        : { ...hosts, ...(error && { status: "error", error: error.message }) },
      undefined,
    );
    const reason = error?.message ?? (status === "error" ? message : undefined);
    // A reload on mount takes the place of catching up, and may fail.
    const isOld = stale || (result && !pages.length && this.#leftOutdated);
    return {
      // Data that was parsed from text would be another object each time.
      data: result === this.state.result ? this.state.data : resultData(result),
      result,
      status,
      message,
      pending: !!fetching || status === "loading",
      progress,
      error: isOld && !fetching ? [kitStrings.stale, reason].join(" ").trim() : reason,
    };
  }
}
