// Server features whose cost could grow with an app, each on a small input and a large one.

import { appTool, attachViews, defineApp, view, type View } from "@allternit/apps-server";
import { createMcpHandler, McpServer } from "../server/test/mcp-sdk.js";
import { interleave, timed, type Row } from "./measure.js";
import { perRequest, type Fetch } from "./requests.js";
import { handler, info, weatherTools } from "./server-contenders.js";

const ONCE = { rounds: 3, warmUp: 1 };

const counted = (count: number): string => count.toLocaleString("en");
const card = (name: string): View =>
  view({ uri: `ui://bench/${name}.html`, name, kit: { tag: "allternit-detail" } });

async function callRow(what: string, ours: Fetch, floor: Fetch): Promise<Row> {
  const calling = (fetch: Fetch) => perRequest(fetch, "tools/call", "Tokyo: 22");
  const samples = await interleave(
    { ours: calling(ours), floor: calling(floor) },
    { rounds: 11, warmUp: 4 },
  );
  return { what, unit: "ms", ...samples };
}

function attachRow(count: number): Promise<Row> {
  const definitions = weatherTools(count);
  const views = Object.fromEntries(definitions.map(({ name }) => [name, card(name)]));
  const serving = (attaches: boolean): Fetch =>
    createMcpHandler(() => {
      const server = new McpServer(info);
      const tools = definitions.map(
        ({ name, input, ...details }) =>
          [name, server.registerTool(name, { ...details, inputSchema: input }, handler)] as const,
      );
      if (attaches) attachViews(server, { tools: Object.fromEntries(tools), views });
      return server;
    }).fetch;
  return callRow(`\`attachViews\`, a call with ${count} Views`, serving(true), serving(false));
}

function extendRow(count: number): Promise<Row> {
  const tools = weatherTools(20).map((tool) => appTool({ ...tool, handler }));
  const extended = defineApp({
    ...info,
    tools,
    extend(server) {
      for (let index = 0; index < count; index++)
        server.registerPrompt(`prompt_${index}`, {}, () => ({ messages: [] }));
    },
  });
  return callRow(
    `\`extend\`, a call with ${count} prompts`,
    extended.createHandler().fetch,
    defineApp({ ...info, tools }).createHandler().fetch,
  );
}

async function pageRow(count: number): Promise<Row> {
  const items = Array.from({ length: count }, (_, index) => `<li class="row">Row ${index}</li>`);
  const html = `<!doctype html><ul>${items.join("")}</ul><script>allternit.connect()</script>`;
  const serve = (): string => {
    const page = view({ uri: "ui://bench/page.html", name: "Page", html });
    return defineApp({ ...info, tools: [], views: [page] }).viewHtml(page);
  };
  const what = `\`view({ html })\` with ${counted(count)} elements, to its page`;
  return { what, unit: "ms", ...(await interleave({ ours: () => timed(serve) }, ONCE)) };
}

async function viewsRow(count: number): Promise<Row> {
  const serve = (): Promise<number> => {
    const tools = weatherTools(count).map((tool) =>
      appTool({ ...tool, view: card(tool.name), handler }),
    );
    const views = tools.map((tool) => tool.view!);
    const { fetch } = defineApp({ ...info, tools, views }).createHandler();
    return perRequest(fetch, "tools/list", `ui://bench/get_weather_${count - 1}`, { batch: 1 })();
  };
  const what = `An app of ${counted(count)} versioned Views, to its first \`tools/list\``;
  return { what, unit: "ms", ...(await interleave({ ours: () => timed(serve) }, ONCE)) };
}

export default async function growth(): Promise<Row[]> {
  return [
    await attachRow(20),
    await attachRow(200),
    await extendRow(2),
    await extendRow(200),
    await pageRow(800),
    await pageRow(80_000),
    await viewsRow(20),
    await viewsRow(2000),
  ];
}
