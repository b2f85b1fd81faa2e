import type { AppsBridge, BridgeState } from "@allternit/apps-bridge";
import { sameJson } from "@allternit/apps-bridge/json";
import type { Call } from "../calls/call.js";
import { Mutation, type Outcome } from "../calls/mutation.js";
import { OwnCalls } from "../calls/own-calls.js";
import { reveal } from "../controls/reveal.js";
import { followHost } from "./follow-host.js";
import { LATER_SCRIPTS, runHeldScripts } from "./held-scripts.js";
import { ModelContext } from "./model-context.js";
import type { BlockPlan, KitConfig, ToolPlan } from "./plan.js";
import { Screen, type Journey, type Request } from "./screen.js";
import { readSaved, restorePlace, type SavedState } from "./view-state.js";

/** The element with the focus, inside whatever shadow roots. */
function focused(root: Document | ShadowRoot = document): HTMLElement | undefined {
  const element = root.activeElement as HTMLElement | null;
  return (element?.shadowRoot && focused(element.shadowRoot)) ?? element ?? undefined;
}

/** A form that searches gives its own screen the answer. A write would only open a copy of it. */
function placeOfResult(
  plan: BlockPlan,
  from: Screen,
  { tool, typed }: Request,
): "same screen" | "new screen" | undefined {
  if (plan !== from.plan) return "new screen";
  if (typed && plan.uses?.submit) return undefined;
  if (tool.readOnly) return typed ? "same screen" : "new screen";
  return from.canReload ? undefined : "new screen";
}

/** Hosts that lack view state or model context refuse them, and the View works all the same. */
function ignore(): void {}

/** The stack of screens in a View. Those below the top stay in the page, hidden, as they were left. */
export class Navigator implements Journey {
  readonly stack: Screen[] = [];
  readonly #config: KitConfig;
  readonly #bridge: AppsBridge;
  readonly #calls: OwnCalls;
  readonly #context: ModelContext;
  /** What had the focus on each screen when the next one was asked for. */
  readonly #left = new WeakMap<Screen, HTMLElement | undefined>();
  /** Nothing is saved or told before the result of the model's own call has come. */
  #hasResult = false;
  #wrote = false;
  #saved: SavedState | undefined;
  #requests = 0;

  constructor(config: KitConfig, bridge: AppsBridge) {
    this.#config = config;
    this.#bridge = bridge;
    this.#calls = new OwnCalls((name, args, options) => bridge.callTool(name, args, options));
    this.#context = new ModelContext((text) => {
      bridge.updateModelContext({ content: [{ type: "text", text }] }).catch(ignore);
    });
    const first = this.#push(config.screens[0]);
    bridge.subscribe((state) => {
      first.chooseTool(config.tools, state);
      // Headings and messages are written in the host's locale.
      for (const screen of this.stack) screen.draw();
    });
    followHost(bridge, this.#calls, (state) => this.#showHosts(state));
    document.addEventListener("allternit-query", () => this.#report(), true);
  }

  toolNamed(name: string): ToolPlan {
    return this.#config.tools.find((tool) => tool.name === name)!;
  }

  callerOf(name: string): Call {
    return (args, options) => this.#calls.call(name, args, options);
  }

  async perform(from: Screen, request: Request): Promise<Outcome & { shown?: boolean }> {
    const { tool, args, typed, stays, onState } = request;
    const plan = stays ? undefined : this.#config.screens[tool.screen!];
    const turn = plan && ++this.#requests;
    const origin = focused();
    const mutation = new Mutation(this.callerOf(tool.name), !tool.readOnly);
    mutation.subscribe(() => onState?.(mutation.state));
    const outcome = await mutation.run(args);
    this.#context.record(tool.name, outcome.status);

    // A refusal, too, is a sign that the screen no longer shows what the server has.
    const outdated = this.stack.filter((screen) => outcome.status !== "failed" || screen.canReload);
    if (!tool.readOnly) for (const { query } of outdated) query.invalidate();
    this.#wrote ||= !tool.readOnly;

    const where = plan && placeOfResult(plan, from, request);
    const leadsOn = where && outcome.status === "succeeded";
    const opens = leadsOn && from === this.#top && (turn === this.#requests || !tool.readOnly);
    if (opens && where === "same screen") {
      Object.assign(from, { tool, typed });
      from.query.receive(args, outcome.result);
    } else if (opens) {
      this.#left.set(from, origin);
      const next = this.#push(plan, tool, typed);
      next.query.receive(args, outcome.result);
      void this.#enter(next.element, next.element.querySelector<HTMLElement>("[slot=header]"));
    } else if (!tool.readOnly) this.#catchUp();
    this.#report();
    // A screen that the user no longer waits for is dropped. A write's answer never is.
    return { ...outcome, shown: opens || (leadsOn && tool.readOnly) };
  }

  back(): void {
    this.#pop();
    this.#requests++;
    const top = this.#top;
    this.#catchUp();
    this.#report();
    void this.#enter(top.element, this.#left.get(top));
  }

  get #top(): Screen {
    return this.stack.at(-1)!;
  }

  #push(plan: BlockPlan, tool?: ToolPlan, typed?: boolean): Screen {
    if (this.stack.length) runHeldScripts(LATER_SCRIPTS);
    const screen = new Screen(this, plan, tool, typed);
    if (this.stack.length) this.#top.element.hidden = true;
    this.stack.push(screen);
    screen.query.subscribe(() => this.#report());
    screen.mount(this.#config.framed);
    return screen;
  }

  #pop(): void {
    this.stack.pop()!.element.remove();
    this.#top.element.hidden = false;
    this.#top.draw();
  }

  /** Moves the focus onto a screen, unless the user has gone on to type in the chat. */
  async #enter(screen: Screen["element"], target: HTMLElement | null | undefined): Promise<void> {
    if (!document.hasFocus()) return;
    await screen.updateComplete;
    target?.focus({ preventScroll: true });
    if (!screen.matches(":focus-within"))
      screen.renderRoot.querySelector<HTMLElement>("[part=frame]")!.focus();
    reveal(target);
  }

  #catchUp(): void {
    const { query, canReload } = this.#top;
    if (query.state.stale && canReload) void query.refresh();
  }

  #showHosts(state: BridgeState): void {
    const isFirstResult = state.status === "result" && !this.#hasResult;
    while (this.stack[1]) this.#pop();
    const first = this.#top;
    const { args, pages } = first.takeHosts(state);
    this.#wrote = false;
    first.query.receive(args, ...pages);
    if (!isFirstResult) return;
    this.#restore(readSaved(this.#bridge.viewState));
    this.#hasResult = true;
    this.#saved = this.#snapshot();
  }

  /** Brings back where the user was, by read-only calls alone. */
  #restore(saved: SavedState | undefined): void {
    this.#wrote = !!saved?.wrote;
    for (const [index, { tool: name, args, pages = 1, places }] of saved?.screens.entries() ?? []) {
      const tool = this.toolNamed(name!) as ToolPlan | undefined;
      const plan = tool?.readOnly && args && this.#config.screens[tool.screen!];
      if (index && !plan) return;
      const { query, blocks, tool: own } = index ? this.#push(plan as BlockPlan, tool) : this.#top;
      if (!index && this.#wrote) query.invalidate();
      const differs = index || this.#wrote || pages > 1 || !sameJson(args, query.wanted);
      if (differs && args && own?.readOnly) void query.load(args, pages);
      blocks.forEach(({ element }, at) => restorePlace(element, places[at]));
    }
  }

  #snapshot(): SavedState {
    const end = this.stack.findIndex(
      ({ tool, typed }, index) => index && (!tool?.readOnly || typed),
    );
    const screens = this.stack
      .slice(0, end < 0 ? undefined : end)
      .map(({ tool, typed, query, blocks }) => ({
        tool: tool?.name,
        args: typed ? undefined : query.wanted,
        pages: query.state.pages.length || 1,
        places: blocks.map(({ element }) => element.place),
      }));
    return { kit: 1, screens, wrote: this.#wrote };
  }

  /** Tells the host where the user is, for a remount and for the model. */
  #report(): void {
    if (!this.#hasResult) return;
    const saved = this.#snapshot();
    if (!sameJson(saved, this.#saved))
      this.#bridge.setViewState({ ...(this.#saved = saved) }).catch(ignore);
    const { query, tool, typed, plan } = this.#top;
    const isPrivate = typed || plan.uses?.submit || tool?.hidden;
    // Until the View has made a call, the model knows all that is on screen.
    if (this.#calls.made) this.#context.tell(isPrivate ? undefined : query.state.pages[0]);
  }
}
