// What the page does when it opens: what its link says, or else something worth seeing.

import type { JsonObject } from "@allternit/apps-bridge";
import type { HostedTool } from "../api.js";
import { confirmCall } from "./questions.js";
import type { Workbench } from "./workbench.js";

export function parseArguments(json: string): JsonObject {
  let args: unknown;
  try {
    args = JSON.parse(json.trim() || "{}");
  } catch (cause) {
    throw new Error(`The arguments are not JSON: ${(cause as Error).message}`, { cause });
  }
  if (args instanceof Object && !Array.isArray(args)) return args as JsonObject;
  throw new Error('The arguments must be a JSON object, such as {"city": "Tokyo"}.');
}

export function findTool(bench: Workbench, name: string): HostedTool {
  const tool = bench.toolNamed(name);
  if (tool) return tool;
  const names = bench.catalog?.tools.map(({ definition }) => definition.name);
  throw new Error(`There is no tool "${name}". The server has: ${names?.join(", ") || "none"}.`);
}

async function followLink(bench: Workbench, name: string, json: string): Promise<void> {
  const tool = findTool(bench, name);
  const args = parseArguments(json);
  if (!tool.forModel) throw new Error(`Only Views may call "${name}".`);
  bench.update({ draft: { name, args } });
  // Any site can link here, so a link alone never causes a write.
  if (tool.readOnly || (await bench.questions.ask(confirmCall(tool, args))))
    void bench.run(tool, args);
}

function showSomething(bench: Workbench): void {
  const tools = bench.catalog!.tools.filter(({ forModel }) => forModel);
  const withViews = tools.filter(({ viewUri }) => viewUri);
  const safe = withViews.filter(({ readOnly }) => readOnly);
  const ready = safe.find(({ examples }) => examples.length);
  const tool = ready ?? withViews[0] ?? tools[0];
  if (tool) bench.update({ draft: { name: tool.definition.name, args: tool.examples[0] } });
  if (ready) void bench.run(ready, ready.examples[0]!);
}

export async function open(bench: Workbench, query: URLSearchParams): Promise<void> {
  const name = query.get("tool");
  if (name === null) return showSomething(bench);
  await followLink(bench, name.trim(), query.get("args") ?? "").catch((error: Error) => {
    showSomething(bench);
    bench.update({ notice: `This link could not be followed. ${error.message}` });
  });
}
