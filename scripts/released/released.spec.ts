// A program that follows the released manual, or an example of that release, must keep working.

import { join } from "node:path";
import { expect } from "@playwright/test";
import { repo, test, type Folder } from "../../cli/test/folder.js";
import { launchOptions } from "../chromium.mjs";
import { examples, samples } from "./release.js";

function placeOf(name: string): string {
  const code = samples[name]!;
  if (code.includes('"@playwright/test"')) return "playwright";
  if (name.endsWith(".html") || /"@allternit\/apps-(bridge|ui|shim")/.test(code)) return "view";
  return /export default defineApp[^]*views:/.test(code) ? "app" : "node";
}

const samplesFor = (place: string) =>
  Object.keys(samples).filter((name) => placeOf(name) === place);

const color = ($value: string) => ({ $type: "color", $value });
const background = (value: string) => ({ background: { default: color(value) } });

/** The files that the samples speak of. */
const CONTEXT = {
  "package.json": '{ "type": "module" }',
  "server.ts": examples["examples/weather/server.ts"]!,
  "view.html": "<p>Receipt</p>",
  "tokens/brand.tokens.json": JSON.stringify({ brand: color("#b23c0b") }),
  "tokens/acme.resolver.json": JSON.stringify({
    version: "2025.10",
    resolutionOrder: [
      {
        type: "modifier",
        name: "density",
        contexts: { roomy: [background("#ffffff")], compact: [background("#fdf6ec")] },
      },
    ],
  }),
};

test.beforeEach(({ folder }) => folder.write({ ...CONTEXT, ...examples, ...samples }));

async function succeeds(running: ReturnType<Folder["run"]>): Promise<string> {
  const { code, output, stdout } = await running;
  expect(code, output).toBe(0);
  return stdout;
}

/** Reviews an app and opens its Views in a browser. Gives the number that were opened. */
async function rendered(folder: Folder, entry: string): Promise<number> {
  const env = { CHROME_PATH: launchOptions.executablePath ?? "" };
  const report = await succeeds(folder.allternit(["test", entry, "--render", "--json"], { env }));
  const { screenshots } = JSON.parse(report) as { screenshots: string[] };
  return screenshots.filter((path) => path.endsWith("-light.png")).length;
}

test("the samples and the examples compile", async ({ folder }) => {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: "es2022",
    module: "preserve",
    moduleDetection: "force",
    jsx: "react-jsx",
    types: ["node", "@allternit/apps-cli/env"],
    skipLibCheck: true,
  };
  folder.write({ "tsconfig.json": JSON.stringify({ compilerOptions }) });
  expect(Object.keys(samples)).toHaveLength(28);
  await succeeds(folder.run(join(repo, "node_modules/.bin/tsc"), []));
});

const apps = Object.keys(examples).filter((path) => path.endsWith("/server.ts"));

for (const entry of [...apps, ...samplesFor("app")]) {
  test(`${entry} passes review, and shows its Views`, async ({ folder }) => {
    // A tool with no examples would not be opened.
    folder.write({
      "entry.ts": `import app from "./${entry}";
        for (const tool of app.tools) if (!tool.inputSchema.required) tool.examples ??= [{}];
        export default app;`,
    });
    expect(await rendered(folder, "entry.ts")).toBeGreaterThan(0);
  });
}

for (const resolver of Object.keys(examples).filter((path) => path.endsWith(".resolver.json"))) {
  test(`${resolver} builds`, async ({ folder }) => {
    await succeeds(folder.allternit(["look", "build", resolver]));
  });
}

test("the samples for Node run", async ({ folder }) => {
  const names = samplesFor("node");
  for (const name of names) {
    // A test takes no fixed port, and stays on loopback. Two samples have a folder named tokens.
    const code = samples[name]!.replace('port: 8080, host: "0.0.0.0"', "port: 0");
    folder.write({ [name]: code.replace("tokens/*.json", "tokens/*.tokens.json") });
  }
  folder.write({
    "run.js": `import { allternit } from "@allternit/apps-cli/vite";
      import { runnerImport } from "vite";
      for (const name of process.argv.slice(2)) await runnerImport("./" + name, { plugins: [allternit()] });
      process.exit();`,
  });
  const output = await succeeds(folder.run(process.execPath, ["run.js", ...names]));
  expect(output).toMatch(/http:\/\/127\.0\.0\.1:\d+\/mcp/);
  expect(folder.read("look/acme.css")).toContain("--vp-color-surface: #fdf6ec");
  expect(folder.read("look.css")).toContain("--vp-brand: #b23c0b");
});

test("the samples for a View run in one", async ({ folder }) => {
  const names = samplesFor("view");
  for (const name of names) {
    const body = name.endsWith(".html")
      ? samples[name]
      : `<script type="module" src="./${name}"></script>`;
    folder.write({ [`${name}.page.html`]: `<p>Sample</p>${body}` });
  }
  folder.write({
    "views.ts": `import { appTool, defineApp, view } from "@allternit/apps-server";
      import weather from "./server.js";
      ${names.map((name, index) => `import html${index} from "./${name}.page.html?view";`).join("\n")}
      const views = [${names.map((_, index) => `html${index}`).join()}].map((html, index) =>
        view({ uri: "ui://samples/" + index, name: "Sample", html }));
      const tools = views.map((view, index) => appTool({
        name: "show_" + index,
        title: "Show a sample",
        description: "Show one sample of the manual.",
        annotations: { readOnlyHint: true, destructiveHint: false },
        examples: [{}],
        view,
        handler: () => ({ structuredContent: { temperatureC: 22, orders: [{ id: 1 }] } }),
      }));
      export default defineApp({
        name: "Samples", views: [...weather.views, ...views], tools: [...weather.tools, ...tools],
      });`,
  });
  expect(await rendered(folder, "views.ts")).toBeGreaterThan(names.length);
});

test("the sample of a Playwright test passes", async ({ folder }) => {
  const config = { testMatch: samplesFor("playwright"), use: { launchOptions } };
  folder.write({ "playwright.config.js": `export default ${JSON.stringify(config)};` });
  const output = await succeeds(folder.run(join(repo, "node_modules/.bin/playwright"), ["test"]));
  expect(output).toMatch(/\b1 passed/);
});
