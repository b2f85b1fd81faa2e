import type { BridgeOptions } from "@allternit/apps-bridge";
import { descriptorOf } from "../blocks/list.js";
import { KIT_VARIABLES } from "../blocks/variables.js";
import type { BlockPlan, KitConfig, ToolPlan } from "../kit/plan.js";
import { isOfRow } from "../kit/references.js";
import type { KitTool, KitView } from "./app.js";
import { planScreen } from "./plan-screen.js";
import { defaultsOf, inputOf } from "./schemas.js";
import { kitScripts, type KitScripts } from "./scripts.js";
import type { Needs } from "./site.js";

const PAGE_STYLE = "body{margin:0}";

/** Inside a host's border the whole page is the surface, so that no corner or gap shows through. */
const SURFACE_STYLE =
  "body{color-scheme:var(--vp-color-scheme,inherit);" +
  "background:var(--vp-color-surface,var(--color-background-primary,light-dark(#fff,#18181b)))}";

/** These need a navigator even where they name no tool. */
const CALLING = ["use-actions", "use-submit"];

export interface KitBundle extends KitScripts {
  /** To be written as JSON in the element with the id `allternit-kit`, ahead of the scripts. */
  config: KitConfig;
  /** The page's own CSS. */
  style: string;
  /** The look-pack variables that they read, or nothing if they may read any. */
  variables: string[] | undefined;
}

interface Planned {
  root: BlockPlan;
  needs: Needs;
}

/** Checks and bundles the kit Views of one app. Each screen is planned once, when first needed. */
export class KitCompiler {
  readonly #tools: Map<string, KitTool>;
  readonly #shownBy = new Map<KitView | undefined, KitTool[]>();
  readonly #planned = new Map<KitView, Planned>();

  constructor(tools: readonly KitTool[]) {
    this.#tools = new Map(tools.map((tool) => [tool.name, tool]));
    for (const tool of tools) {
      if (!this.#shownBy.has(tool.view)) this.#shownBy.set(tool.view, []);
      this.#shownBy.get(tool.view)!.push(tool);
    }
  }

  /** Where a View's kit and the tools disagree, each as a sentence that names the fix. */
  problems(view: KitView): string[] {
    return this.#plan(view).needs.problems;
  }

  /** The View, then each one that a user can get to from it. */
  reach(view: KitView): KitView[] {
    const views = new Set([view]);
    for (const each of views) for (const next of this.#plan(each).needs.opens) views.add(next);
    return [...views];
  }

  /** The smallest scripts that run a View, and the config that they need. Throws on a problem. */
  bundle(view: KitView, bridge: BridgeOptions, framed: boolean): KitBundle {
    const views = this.reach(view);
    const planned = views.map((each) => this.#plan(each));
    const gather = <Item>(of: (needs: Needs) => Iterable<Item>) =>
      new Set(planned.flatMap(({ needs }) => [...of(needs)]));
    const [problem] = gather((needs) => needs.problems);
    if (problem) throw new Error(problem);

    const [first, ...later] = planned.map(({ needs }) => needs) as [Needs, ...Needs[]];
    const called = gather((needs) => needs.tools);
    const uses = {
      ...(called.size > 0 && { chrome: true as const }),
      ...(bridge.displayModes?.includes("fullscreen") && { expand: true as const }),
    };
    const screens = planned.map(({ root }) => ({
      ...root,
      uses: { ...root.uses, ...uses },
    })) as KitConfig["screens"];
    const runner =
      called.size || CALLING.some((name) => first.chunks.has(name)) ? "run" : runnerOf(screens[0]);
    const places = new Map(views.map((each, index) => [each as KitView | undefined, index]));
    const tools = new Set([
      ...(!runner.startsWith("still") ? (this.#shownBy.get(view) ?? []) : []),
      ...called,
    ]);
    const shared = [...Object.keys(uses).map((name) => `use-${name}`), runner];
    return {
      config: {
        bridge,
        screens,
        tools: [...tools].map((tool) => describeTool(tool, places.get(tool.view))),
        ...(framed && { framed }),
      },
      style: PAGE_STYLE + (framed ? SURFACE_STYLE : ""),
      ...kitScripts(first, later, shared),
      variables: gather((needs) => needs.scripts).size
        ? undefined
        : [...KIT_VARIABLES, ...gather((needs) => needs.variables)],
    };
  }

  #plan(view: KitView): Planned {
    if (!this.#planned.has(view)) {
      const needs: Needs = {
        problems: [],
        tools: new Set(),
        opens: new Set(),
        chunks: new Set(),
        variables: new Set(),
        scripts: new Map(),
      };
      const shownBy = this.#shownBy.get(view) ?? [];
      const root = planScreen({ view, shownBy, toolNamed: (name) => this.#tools.get(name), needs });
      this.#planned.set(view, { root, needs });
    }
    return this.#planned.get(view)!;
  }
}

/** One block that only shows its data needs no screen: its element can follow the result alone. */
function runnerOf({ tag, path = "", optional, blocks, uses = {} }: BlockPlan): string {
  if (blocks || optional || !isOfRow(path) || Object.keys(uses).length) return "show";
  return descriptorOf(tag)?.options.includes("query") ? "still-place" : "still";
}

function describeTool(tool: KitTool, screen: number | undefined): ToolPlan {
  const { name, title, annotations, visibility } = tool;
  const input = screen === undefined ? undefined : inputOf(tool);
  const defaults = defaultsOf(input ?? {});
  return {
    name,
    title,
    ...(annotations.readOnlyHint && { readOnly: true }),
    ...(annotations.destructiveHint && { destructive: true }),
    ...(visibility?.includes("model") === false && { hidden: true }),
    ...(input?.additionalProperties === false &&
      Object.keys(input.properties!).every((key) => key === "cursor") && { bare: true }),
    ...(Object.keys(defaults).length > 0 && { defaults }),
    ...(screen !== undefined && { screen }),
  };
}
