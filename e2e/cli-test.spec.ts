import { expect } from "@playwright/test";
import { AUTH, appSource, test, type Folder } from "../cli/test/folder.js";
import { standIn } from "../cli/test/loopback.js";

async function report(folder: Folder, ...flags: string[]) {
  const { code, stdout } = await folder.allternit(["test", "--json", ...flags]);
  const result = JSON.parse(stdout);
  return { ...result, code, codes: result.findings?.map((each) => each.code) };
}

test("a warning fails only a strict test", async ({ folder }) => {
  folder.write({ "src/server.ts": appSource({ tool: 'description: "Tides."' }) });
  expect(await report(folder)).toMatchObject({
    code: 0,
    ok: true,
    codes: ["tool.description-short"],
  });
  const { code, output } = await folder.allternit(["test", "--strict"]);
  expect(output).toMatch(/tool.description-short +tool:show_tide[^]*FAILED\n$/);
  expect(code).toBe(1);
});

test("the app's logs and timers spoil neither the JSON nor the exit", async ({ folder }) => {
  folder.write({
    "server.js": appSource({ head: 'console.log("Hello"); setInterval(() => {}, 99);' }),
  });
  expect(await report(folder)).toMatchObject({
    code: 0,
    tools: ["show_tide"],
    resources: [
      {
        uri: expect.stringMatching(/^ui:..tides.card.html\?v=/),
        mimeType: "text/html;profile=mcp-app",
      },
    ],
  });
});

test("an app with auth is called as a test user with its scopes", async ({ folder }) => {
  const tool = `handler: (_, { auth }) => ({ isError: auth.scopes[0] !== "tides", content: [{ type: "text", text: "High" }] })`;
  folder.write({ "server.ts": appSource({ app: AUTH, tool }) });
  expect(await report(folder, "--strict")).toMatchObject({ code: 0, examples: 1, codes: [] });
});

test("an example whose handler throws fails the test, and shows the line", async ({ folder }) => {
  folder.write({ "server.ts": appSource({ tool: 'handler() { throw new Error("No tide"); }' }) });
  const { code, output } = await folder.allternit(["test"]);
  expect(output).toMatch(/No tide\n.*server.ts:15:/);
  expect(output).toContain("error   sdk.example-failed");
  expect(code).toBe(1);
});

test("a tool that writes is never called", async ({ folder }) => {
  const tool = `name: "add_tide", annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false }, handler: () => process.exit(9)`;
  folder.write({ "server.ts": appSource({ tool }) });
  expect(await report(folder)).toMatchObject({
    code: 0,
    examples: 0,
    codes: ["sdk.writes-without-auth"],
  });
});

test("results and a View's CSS are checked, and each fault is reported once", async ({
  folder,
}) => {
  const css = "body { color: var(--vp-color-brnad) }";
  folder.write({
    "server.ts": appSource({
      view: `html: "<style>${css}</style><script>eval(name)</script><allternit-card></allternit-card>"`,
      tool: 'handler: () => ({ content: [], structuredContent: { rows: "x".repeat(300_000) } })',
    }),
  });
  expect((await report(folder)).codes).toEqual([
    "sdk.view-eval",
    "sdk.unknown-variable",
    "sdk.result-too-large",
    "sdk.result-no-text",
  ]);
});

test("CSS that cannot be checked is a warning, not a crash", async ({ folder }) => {
  folder.write({
    "server.ts": appSource({ view: 'html: "<style>p { color: var(--vp-a)</style>"' }),
  });
  expect(await report(folder)).toMatchObject({ code: 0, codes: ["sdk.view-css-invalid"] });
});

/** A hand-written server of the `initialize` era, with each list in two pages. */
function foreignServer(lastTool: object) {
  const tool = {
    name: "get_tide",
    title: "Get tide",
    description: "Get the height of the tide.",
    inputSchema: { type: "object" },
    annotations: { readOnlyHint: true, openWorldHint: false },
  };
  const resource = (name: string) => ({ uri: `ui://${name}`, name, mimeType: "text/html" });
  return standIn(({ headers, body: { id, method, params } }) => {
    if (headers["x-key"] !== "a: b") return [401, {}];
    if (id === undefined) return [202];
    const { cursor, uri } = (params ?? {}) as Record<string, string>;
    const result = {
      initialize: {
        protocolVersion: "2025-06-18",
        capabilities: { tools: {}, resources: {} },
        serverInfo: { name: "tides", version: "1" },
      },
      "tools/list": cursor
        ? { tools: [{ ...tool, ...lastTool }] }
        : { tools: [tool], nextCursor: "2" },
      "resources/list": cursor
        ? { resources: [resource("gone")] }
        : { resources: [resource("card")], nextCursor: "2" },
      "resources/read": uri === "ui://card" && { contents: [{ ...resource("card"), text: "<p>" }] },
    }[String(method)];
    return [
      200,
      { jsonrpc: "2.0", id, ...(result ? { result } : { error: { code: -32601, message: "No" } }) },
    ];
  });
}

test("--url reviews every page of a foreign server, malformed tools included", async ({
  emptyFolder,
}) => {
  const server = await foreignServer({ name: "get_moon", inputSchema: undefined });
  const result = await report(emptyFolder, "--url", server.url, "--header", " X-Key :  a: b");
  server.close();
  expect(result).toMatchObject({
    code: 1,
    tools: ["get_tide", "get_moon"],
    codes: [
      "sdk.tools-unreadable",
      "tool.input-schema-missing",
      "resource.mime",
      "resource.mime",
      "resource.unreadable",
    ],
  });
});

test("--url names a server that refuses or is not there", async ({ emptyFolder }) => {
  const server = await foreignServer({});
  const refused = await emptyFolder.allternit([
    "test",
    "--url",
    server.url,
    "--header",
    "X-Key: s3cret",
  ]);
  server.close();
  expect(refused.output).toMatch(/401[^]*--header[^]*FAILED/);
  expect(refused.output).not.toContain("s3cret");
  const absent = await emptyFolder.allternit(["test", "--url", server.url]);
  expect(absent.output).toContain(server.url);
  expect([refused.code, absent.code]).toEqual([1, 1]);
});

test("--json gives a verdict even if the app hangs or throws on the side, or a flag is wrong", async ({
  folder,
}) => {
  for (const [head, flags, error] of [
    ["await new Promise(() => {});", [], /nothing will ever settle/],
    ['void Promise.reject(new Error("Stray"));', [], /Stray[^]*server.ts:2/],
    ["", ["--strickt"], /unknown option/],
  ] as const) {
    folder.write({ "server.ts": appSource({ head }) });
    const { code, stdout } = await folder.allternit(["test", "--json", ...flags]);
    expect([code, JSON.parse(stdout)]).toEqual([
      1,
      { ok: false, error: expect.stringMatching(error) },
    ]);
  }
});

test("what a server echoes of its URL and headers is in no finding or error", async ({
  emptyFolder,
}) => {
  const tool = {
    name: "get_tide",
    inputSchema: { type: "object", examples: [{}] },
    annotations: { readOnlyHint: true },
  };
  let failing = "resources/read";
  const server = await standIn(({ path, headers, body: { id, method } }) => {
    const text = `Refused ${path} with ${String(headers["x-key"])}`;
    const result = {
      initialize: {
        protocolVersion: "2025-06-18",
        capabilities: { tools: {}, resources: {} },
        serverInfo: { name: "tides", version: "1" },
      },
      "tools/list": { tools: [tool] },
      "tools/call": { isError: true, content: [{ type: "text", text }] },
      "resources/list": { resources: [{ uri: "ui://card", name: "Card" }] },
    }[String(method)];
    if (method === failing) return [500, text];
    return result ? [200, { jsonrpc: "2.0", id, result }] : [id === undefined ? 202 : 400];
  });
  const flags = ["--url", `${server.url}/s3cret/mcp?key=s3cret`, "--header", "X-Key: s3cret"];
  const { findings } = await report(emptyFolder, ...flags);
  failing = "resources/list";
  const { error } = await report(emptyFolder, ...flags);
  server.close();
  const echoes = [...findings.map(({ message }) => message), error].filter((text) =>
    text.includes("Refused /***/mcp?key=*** with ***"),
  );
  expect(echoes).toHaveLength(3);
  expect(JSON.stringify([findings, error])).not.toContain("s3cret");
});
