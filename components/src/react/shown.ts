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
import type { Saved } from "./saved.js";
import type { ShownResult } from "./types.js";

// Keys of the view state, and so a stored format. Each says that the result which the host keeps,
// and shows again in a reopened chat, is no longer the one to show.
const WROTE = "allternit/wrote";
const RELOAD = "allternit/reload";

/** Longer arguments are not saved, since they could crowd out the View's own state. */
const LONGEST_SAVED = 1000;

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
    this.query.subscribe(() => this.set(this.#describe()));

    // A component may call a tool as it mounts. The first result is the model's all the same.
    bridge.subscribe((state) => {
      if (!this.#taken) this.#take(state);
    });
    followHost(bridge, calls, (state) => this.#take(state));
  }

  async reload(tool: string, args = this.query.wanted): Promise<void> {
    const known = this.#bridge.hostContext.toolInfo?.tool;
    if (known?.name === tool && known.annotations?.readOnlyHint === false)
      this.query.refuse(`${tool} is not read-only, so it is not reloaded. Call it with useTool.`);
    else if (!args) this.query.refuse(kitStrings.noArguments);
    else {
      this.#tool = tool;
      this.#save(RELOAD, JSON.stringify(args).length > LONGEST_SAVED ? { tool } : { tool, args });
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

  /** Brings back what the View showed last, if a call that is known to be read-only can. */
  #catchUp(): void {
    // The state as it was left, without what this page has added.
    const { viewState, toolInfo } = this.#bridge.hostContext;
    const last = viewState?.[RELOAD];
    if (!last && !viewState?.[WROTE]) return;
    this.query.invalidate();
    const known = toolInfo?.tool;
    const tool = read(last, "tool") ?? (known?.annotations?.readOnlyHint && known.name);
    const saved = read(last, "args");
    const args = isRecord(saved) ? (saved as JsonObject) : this.query.wanted;
    if (typeof tool === "string" && args) void this.reload(tool, args);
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
    return {
      // Data that was parsed from text would be another object each time.
      data: result === this.state.result ? this.state.data : resultData(result),
      result,
      status,
      message,
      pending: !!fetching || status === "loading",
      progress,
      error: stale && !fetching ? [kitStrings.stale, reason].join(" ").trim() : reason,
    };
  }
}
