import type { JsonObject, Progress, ToolResult } from "@allternit/apps-bridge";
import { ErrorCode } from "@allternit/apps-bridge/constants";
import type { Finding } from "@allternit/look-packs";
import type { HostedTool } from "../api.js";
import { callTool } from "./call-tool.js";
import { callFailed, unreadableView } from "./problems.js";
import { ask } from "./relay-client.js";
import type { Outcome } from "./settings.js";
import { sleep } from "./sleep.js";
import { ViewSession } from "./view-session.js";
import type { Workbench } from "./workbench.js";

/** Something that a View added to the conversation. */
export type Happening =
  | { kind: "message" | "note"; text: string }
  | { kind: "link"; url: string }
  | { kind: "call"; name: string; args: JsonObject | undefined };

export interface Ending {
  result?: ToolResult;
  cancelled?: string;
}

const MOST_PROBLEMS = 100;
const MOST_HAPPENINGS = 200;
/** How long a replaced View may stay up while its successor loads, so that nothing flashes. */
const HANDOVER_MS = 400;

/** One turn of the conversation: a tool call as the model would make it, and its View. */
export class Call {
  readonly bench: Workbench;
  readonly args: JsonObject;
  /** Holds the frames. It is not rendered from a template, since moving a frame reloads it. */
  readonly stage = document.createElement("div");
  tool: HostedTool;
  outcome: Outcome = "normal";
  ended!: Promise<Ending>;
  ending: Ending | undefined;
  progress: Progress | undefined;
  session: ViewSession | undefined;
  happenings: Happening[] = [];
  modelContext = "";
  problems: Finding[] = [];
  #stop = new AbortController();
  #mounts = 0;

  constructor(bench: Workbench, tool: HostedTool, args: JsonObject) {
    this.bench = bench;
    this.tool = tool;
    this.args = args;
    this.stage.className = "stage";
    new ResizeObserver(() => this.session?.refresh()).observe(this.stage);
  }

  /** Calls the tool, or takes `given` as its result. */
  run(given?: ToolResult): void {
    this.stop();
    const stop = (this.#stop = new AbortController());
    this.outcome = this.bench.settings.outcome;
    this.ending = this.progress = undefined;
    this.ended = (given ? Promise.resolve({ result: given }) : this.#callServer(stop.signal)).then(
      (ending) => {
        if (stop === this.#stop) this.ending = ending;
        this.bench.changed();
        return ending;
      },
    );
  }

  stop(): void {
    this.#stop.abort();
  }

  /** Shows the View, in place of any earlier one. Resolves when it has settled. */
  async mount({ repainted = false } = {}): Promise<void> {
    const mount = ++this.#mounts;
    const uri = this.tool.viewUri;
    this.problems = [];
    const view =
      uri &&
      (await ask("view", { uri }).catch((error: Error) =>
        this.report(unreadableView(uri, error.message)),
      ));
    if (mount !== this.#mounts) return;

    const old = this.session;
    this.session = view && view.html ? new ViewSession(this, view, repainted) : undefined;
    this.happenings = [];
    this.modelContext = "";
    if (view) view.problems.forEach((problem) => this.report(problem));
    if (this.session) this.stage.append(this.session.frame.element);
    if (this.session && old)
      this.session.displayMode = this.session.displayModes.includes(old.displayMode)
        ? old.displayMode
        : "inline";
    this.bench.changed();

    if (old) void this.#retire(old, Promise.race([this.session?.settled, sleep(HANDOVER_MS)]));
    await this.session?.settled;
  }

  async closeView(): Promise<void> {
    const old = this.session;
    this.#mounts++;
    this.session = undefined;
    this.bench.changed();
    if (old) await this.#retire(old);
  }

  note(happening: Happening): void {
    this.happenings = [...this.happenings.slice(1 - MOST_HAPPENINGS), happening];
    this.bench.changed();
  }

  report(problem: Finding): void {
    if (
      this.problems.length >= MOST_PROBLEMS ||
      this.problems.some(({ message }) => message === problem.message)
    )
      return;
    this.problems = [
      ...this.problems,
      { ...problem, subject: `tool:${this.tool.definition.name}` },
    ];
    this.bench.changed();
  }

  withdraw(code: string): void {
    this.problems = this.problems.filter((problem) => problem.code !== code);
    this.bench.changed();
  }

  async #retire(session: ViewSession, replaced?: Promise<unknown>): Promise<void> {
    const closed = session.close();
    await replaced;
    session.frame.element.classList.add("leaving");
    await closed;
    session.frame.remove();
  }

  async #callServer(signal: AbortSignal): Promise<Ending> {
    const { name } = this.tool.definition;
    const { outcome } = this;
    const onProgress = (progress: Progress): void => {
      this.progress = progress;
      this.bench.changed();
    };
    try {
      return { result: await callTool(name, this.args, outcome, { signal, onProgress }) };
    } catch (error) {
      const { code, message } = error as { code?: number; message: string };
      if (signal.aborted) return { cancelled: "The user stopped the call." };
      const simulated = outcome !== "normal" && outcome !== "slow";
      if (simulated && (code === ErrorCode.Cancelled || code === ErrorCode.Declined))
        return { cancelled: message };
      if (!simulated) this.report(callFailed(name, message));
      return { result: { isError: true, content: [{ type: "text", text: message }] } };
    }
  }
}
