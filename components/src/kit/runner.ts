import type { JsonObject, ToolResult } from "@allternit/apps-bridge";
import { stateContent } from "../base/content.js";
import { hostBridge } from "../base/host.js";
import { callForUser, type Outcome } from "./calls.js";
import { readConfig, type KitConfig, type ToolConfig } from "./config.js";
import type { Source } from "./feed.js";
import type { Kit } from "./kit.js";
import { Screen, type Navigator } from "./screen.js";

/** A stack of screens. Those below the top stay in the page, hidden, and so keep their state. */
class Runner implements Navigator {
  readonly #config: KitConfig;
  readonly #screens: Screen[] = [];
  /** Screens whose data is older than the latest write. */
  readonly #outdated = new Set<Screen>();

  constructor(config: KitConfig) {
    this.#config = config;
    const root = new Screen(config.kits[0], () => this.#rootSource(), this);
    this.#screens.push(root);
    let shown: ToolResult | undefined;
    hostBridge().subscribe((state) => {
      const result = state.status === "result" ? state.result : undefined;
      if (!result) root.showContent(stateContent(state, undefined));
      else if (result !== shown) root.show(result);
      shown = result;
    });
  }

  get top(): Screen {
    return this.#screens.at(-1)!;
  }

  toolNamed(name: string): ToolConfig {
    return this.#config.tools!.find((tool) => tool.name === name)!;
  }

  async call(
    from: Screen,
    tool: ToolConfig,
    args: JsonObject,
  ): Promise<Outcome & { opened: boolean }> {
    const outcome = await callForUser(tool, args);
    if (!tool.readOnly && (outcome.kind === "succeeded" || outcome.kind === "unknown")) {
      for (const screen of this.#screens) this.#outdated.add(screen);
    }
    const kit = this.#config.kits[tool.kit ?? -1];
    // A form that submits to its own View would only open a copy of itself.
    const isOwnForm = kit === from.kit && kit.tag === "allternit-form";
    const opened = outcome.kind === "succeeded" && !!kit && !isOwnForm && from === this.top;
    if (opened) this.#open(kit, { tool, args }, outcome.result);
    else this.#catchUp();
    return { ...outcome, opened };
  }

  back(): void {
    const left = this.#screens.pop()!;
    left.element.remove();
    this.#outdated.delete(left);
    this.top.element.hidden = false;
    void this.top.restoreFocus();
    this.#catchUp();
  }

  #open(kit: Kit, source: Source, result: ToolResult): void {
    this.top.element.hidden = true;
    const screen = new Screen(kit, () => source, this);
    this.#screens.push(screen);
    screen.show(result);
    screen.addBackButton();
  }

  #catchUp(): void {
    if (this.#outdated.delete(this.top)) void this.top.refresh();
  }

  /** A guess could repeat the wrong call, so among several tools only the host's word counts. */
  #rootSource(): Source {
    const { input, context } = hostBridge().state;
    const tools = this.#config.tools!.filter((tool) => tool.kit === 0);
    const named = tools.find(({ name }) => name === context.toolInfo?.tool?.name);
    return { tool: tools.length === 1 ? tools[0] : named, args: input };
  }
}

export function runKit(): void {
  new Runner(readConfig());
}
