import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { root } from "../scripts/workspaces.js";
import { interleave, timed, type Row } from "./measure.js";
import { ERAS, perRequest, type Fetch } from "./requests.js";
import { contenders } from "./server-contenders.js";
import { installRows } from "./server-install.js";

const CASES = [
  { method: "tools/call", tools: 20, timesBetter: 1.3 },
  { method: "tools/call", tools: 200, timesBetter: 3 },
  { method: "tools/list", tools: 20, timesBetter: 2.5 },
  { method: "tools/list", tools: 200, timesBetter: 8 },
];

async function requestRow(era: string, { method, tools, timesBetter }: (typeof CASES)[0]) {
  const expected = method === "tools/call" ? "Tokyo: 22" : `get_weather_${tools - 1}`;
  const asking = (fetch: Fetch) => perRequest(fetch, method, expected, { era });
  const { ours, peer, floor } = contenders(tools);
  const samples = await interleave(
    { ours: asking(ours), peer: asking(peer), floor: asking(floor) },
    // V8 takes over a thousand requests to settle, which would all fall on the first case.
    { rounds: 15, warmUp: 15 },
  );
  const what = `\`${method}\`, ${tools} tools, protocol ${era}`;
  return { what, unit: "ms", ...samples, budget: { timesBetter } } satisfies Row;
}

async function importRow(): Promise<Row> {
  const importing = (names: string[]) => () => {
    const imports = names.map((name) => `await import("${name}");`).join("");
    const code = `const start = performance.now(); ${imports} console.log(String(performance.now() - start))`;
    const cwd = join(root, "server");
    return Number(execFileSync(process.execPath, ["--input-type=module", "-e", code], { cwd }));
  };
  const samples = await interleave(
    {
      ours: importing(["@allternit/apps-server"]),
      floor: importing(["@modelcontextprotocol/server", "@modelcontextprotocol/node"]),
    },
    { rounds: 7, warmUp: 1 },
  );
  return { what: "Import the package in a new process", unit: "ms", ...samples };
}

async function definitionRow(tools: number): Promise<Row> {
  const samples = await interleave({ ours: () => timed(() => contenders(tools)) });
  return { what: `Define an app of ${tools} tools, schemas included`, unit: "ms", ...samples };
}

export default async function server(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const era of ERAS) for (const each of CASES) rows.push(await requestRow(era, each));
  rows.push(await importRow(), await definitionRow(20), await definitionRow(200));
  return [...rows, ...(await installRows())];
}
