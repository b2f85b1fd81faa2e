import { builtinModules } from "node:module";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { build } from "vite";
import { expect, it } from "vitest";
import { READS, say } from "../test/apps.js";
import { inProcess } from "../test/clients.js";

const WEB_GLOBALS = (
  "AbortController AbortSignal Headers ReadableStream Request Response TextDecoder TextEncoder " +
  "URL URLSearchParams atob btoa clearInterval clearTimeout console crypto performance " +
  "queueMicrotask setInterval setTimeout structuredClone"
).split(" ");

it("bundles into one file that serves an app with only web globals and no eval", async () => {
  const { output } = await build({
    configFile: false,
    logLevel: "silent",
    root: fileURLToPath(new URL("..", import.meta.url)),
    ssr: { noExternal: true, resolve: { conditions: ["workerd"] } },
    build: {
      ssr: true,
      write: false,
      rolldownOptions: {
        input: "dist/index.js",
        platform: "neutral",
        external: [/^node:/, ...builtinModules],
        output: { format: "iife", name: "sdk" },
      },
    },
  });
  expect(output).toMatchObject([{ imports: [] }]);

  const { appTool, defineApp, view, z } = runInNewContext(
    `${output[0].code}; sdk`,
    Object.fromEntries(WEB_GLOBALS.map((name) => [name, globalThis[name]])),
    { contextCodeGeneration: { strings: false } },
  );
  const card = view({ uri: "ui://shop/a.html", name: "A", html: "<p>Stock" });
  const tool = appTool({
    name: "echo",
    title: "Echo",
    description: "Repeat the text.",
    input: { text: z.string() },
    annotations: READS,
    handler: ({ text }) => say(text),
  });
  const client = await inProcess(defineApp({ name: "Shop", tools: [tool], views: [card] }));
  expect(await client.callTool({ name: "echo", arguments: { text: "Hi" } })).toMatchObject(
    say("Hi"),
  );
  const [{ uri }] = (await client.listResources()).resources;
  expect((await client.readResource({ uri })).contents[0].text).toContain("<p>Stock");
});

it.each([
  ["defineApp", false],
  ["attachViews", true],
])("whether a bundle of %s has Zod 3 is %s", async (name, expected) => {
  const { output } = await build({
    configFile: false,
    logLevel: "silent",
    ssr: { noExternal: true },
    plugins: [
      {
        name: "entry",
        resolveId: (id) => (id.endsWith("only-entry") ? "\0entry" : undefined),
        load: (id) =>
          id === "\0entry" ? `export { ${name} } from "@allternit/apps-server"` : undefined,
      },
    ],
    build: { ssr: true, write: false, rolldownOptions: { input: "only-entry" } },
  });
  expect(output[0].moduleIds.some((id) => /zod\/v3|zod-to-json-schema/.test(id))).toBe(expected);
});
