import { checkKit } from "./check-kit.js";
import type { KitConfig, ToolConfig } from "./config.js";
import type { Kit, KitTool, KitView } from "./kit.js";

/** The tools whose results a kit may show as a screen of their own. */
function screenTools({ actions = [], submitTool }: Kit): string[] {
  return [
    ...actions.flatMap((action) => ("tool" in action ? action.tool : [])),
    submitTool ?? [],
  ].flat();
}

/** The names of the tools that a kit calls. Throws if the kit is malformed. */
export function kitTools(kit: Kit): string[] {
  checkKit(kit);
  return [...new Set([...screenTools(kit), ...(kit.more ? [kit.more.tool] : [])])];
}

/**
 * A regular expression loses its flags on the way into JSON Schema, and would then refuse good
 * input. The server's own check comes back as a field error.
 */
function withoutPatterns(schema: object): object {
  function keep(this: { type?: unknown }, key: string, value: unknown): unknown {
    return key === "pattern" && [this.type].flat().includes("string") ? undefined : value;
  }
  return JSON.parse(JSON.stringify(schema, keep)) as object;
}

/** The kits and tools that a user can get to from a View, and no others. */
export function reachableFrom(
  root: KitView,
  tools: readonly KitTool[],
): Required<Omit<KitConfig, "bridge">> {
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  const views = new Set([root]);
  // The View's own tools are called again after a write.
  const used = new Set(tools.filter((tool) => tool.view === root));
  for (const { name, kit } of views) {
    for (const toolName of kitTools(kit)) {
      const tool = byName.get(toolName);
      if (!tool) throw new Error(`The View "${name}" calls "${toolName}", which is not in tools.`);
      if (toolName === kit.more?.tool && !tool.readOnly) {
        throw new Error(`The View "${name}" loads more with "${toolName}". Use a read-only tool.`);
      }
      used.add(tool);
      if (tool.view && screenTools(kit).includes(toolName)) views.add(tool.view);
    }
  }

  const order = [...views];
  const kits = order.map((view) => view.kit) as KitConfig["kits"];
  const describe = ({
    name,
    title,
    readOnly,
    destructive,
    inputSchema,
    view,
  }: KitTool): ToolConfig => ({
    name,
    title,
    ...(readOnly && { readOnly }),
    ...(destructive && { destructive }),
    ...(view && views.has(view) && { kit: order.indexOf(view) }),
    ...(kits.some((kit) => kit.submitTool === name) && {
      inputSchema: withoutPatterns(inputSchema),
    }),
  });
  return { kits, tools: [...used].map(describe) };
}
