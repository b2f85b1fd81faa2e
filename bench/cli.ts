import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright";
import { launchOptions } from "../scripts/chromium.mjs";
import { root } from "../scripts/workspaces.js";
import { interleave, timed, type Row } from "./measure.js";

const BIN = join(root, "cli/dist/allternit.js");
const SMALL = readFileSync(join(root, "examples/weather/server.ts"), "utf8");
/** The same app, with 200 more tools. */
const LARGE = SMALL.replace(
  "tools: [",
  `tools: [...Array.from({ length: 200 }, (_, n) => appTool({ name: \`get_\${n}\`, title: "Get", description: "Tell how warm one more city is.", input, annotations, handler: lookUp })),`,
);

const COMMANDS = [
  "--version",
  "create app",
  "test",
  "test large.ts",
  "build",
  "package --url https://weather.example.com/mcp",
  "look check brands/harbor/harbor.resolver.json",
  "look build brands/harbor/harbor.resolver.json",
  "port view.html",
];

function createProject(): string {
  const folder = mkdtempSync(join(tmpdir(), "allternit-bench-"));
  const files = {
    "package.json": '{ "type": "module" }',
    "server.ts": SMALL,
    "large.ts": LARGE,
    "view.html": "<script>alert(openai.toolOutput)</script>",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"));
  symlinkSync(join(root, "examples/brands"), join(folder, "brands"));
  return folder;
}

async function startDev(
  cwd: string,
  entry: string,
): Promise<{ url: string; stop: () => Promise<unknown> }> {
  const dev = spawn(process.execPath, [BIN, "dev", entry, "--port", "0"], {
    cwd,
    stdio: ["ignore", "pipe", "inherit"],
  });
  for await (const line of createInterface({ input: dev.stdout })) {
    const url = /^Demo host: (\S+)/.exec(line)?.[1];
    if (url) return { url, stop: () => (dev.kill(), once(dev, "exit")) };
  }
  throw new Error("allternit dev ended before it printed its addresses.");
}

async function startUps(cwd: string): Promise<Row[]> {
  const node =
    (...args: string[]) =>
    (): Promise<number> => {
      rmSync(join(cwd, "app"), { recursive: true, force: true });
      return timed(() => execFileSync(process.execPath, args, { cwd, stdio: "pipe" }));
    };
  const dev = (entry: string) => async (): Promise<number> => {
    const start = performance.now();
    const { stop } = await startDev(cwd, entry);
    const elapsed = performance.now() - start;
    await stop();
    return elapsed;
  };
  const contenders = {
    ...Object.fromEntries(COMMANDS.map((command) => [command, node(BIN, ...command.split(" "))])),
    dev: dev("server.ts"),
    "dev large.ts": dev("large.ts"),
  };
  const { floor, ...samples } = await interleave(
    { ...contenders, floor: node("-e", "") },
    { rounds: 5, warmUp: 1 },
  );
  return Object.entries(samples).map(([command, ours]) => ({
    what: `\`allternit ${command.replace(/ (--url|brands|app|view).*| large.ts/, "")}\`${command.includes("large") ? ", 200 tools" : ""}`,
    unit: "ms",
    ours,
    floor,
  }));
}

/** From writing the file until the View in the demo host shows the new figure. */
async function saveToRepaint(cwd: string, entry: string, source: string): Promise<Row["ours"]> {
  const [{ url, stop }, browser] = await Promise.all([
    startDev(cwd, entry),
    chromium.launch(launchOptions),
  ]);
  try {
    const page = await browser.newPage();
    let temperature = 1000;
    let painted: (text: string) => void = () => {};
    page.on("console", (message) => painted(message.text()));
    // Polling from outside would add its own interval, so each View says when it has painted.
    await page.addInitScript(`(function watch() {
      const text = document.querySelector("allternit-detail")?.shadowRoot?.querySelector("dd")?.textContent.trim();
      if (text) requestAnimationFrame(() => console.log(text));
      else if (origin === "null") setTimeout(watch, 2);
    })()`);
    await page.goto(url);
    const save = async (): Promise<number> => {
      await page.waitForTimeout(700);
      const shown = new Promise(
        (resolve) => (painted = (text) => text === String(temperature) && resolve(text)),
      );
      return timed(() => {
        writeFileSync(
          join(cwd, entry),
          source.replace("temperatureC: 22", `temperatureC: ${++temperature}`),
        );
        return shown;
      });
    };
    return (await interleave({ save })).save;
  } finally {
    await Promise.all([stop(), browser.close()]);
  }
}

export default async function cli(): Promise<Row[]> {
  const cwd = createProject();
  try {
    return [
      ...(await startUps(cwd)),
      {
        what: "Save to View repainted",
        unit: "ms",
        ours: await saveToRepaint(cwd, "server.ts", SMALL),
        budget: { atMost: 300 },
      },
      {
        what: "Save to View repainted, 200 tools",
        unit: "ms",
        ours: await saveToRepaint(cwd, "large.ts", LARGE),
      },
    ];
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
